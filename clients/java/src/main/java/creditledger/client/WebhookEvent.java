package creditledger.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import creditledger.client.model.AlertData;
import creditledger.client.model.EntryView;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.function.Function;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A webhook's delivery. Its {@code id} is the same on every attempt, so ignore one that you have seen. */
public sealed interface WebhookEvent {
    String id();

    String type();

    record Entry(String id, String type, EntryView data) implements WebhookEvent {}

    record Alert(String id, String type, AlertData data) implements WebhookEvent {}

    /**
     * Checks a delivery, and returns its event.
     *
     * @param header gives the request's header of a name, or null
     * @param body as it arrived, not parsed and written again
     */
    static WebhookEvent verify(String secret, Function<String, @Nullable String> header, byte[] body) {
        String id = requireNonNullElse(header.apply("webhook-id"), "");
        String timestamp = requireNonNullElse(header.apply("webhook-timestamp"), "");
        if (!timestamp.matches("[0-9]{1,12}")
                || Math.abs(Instant.now().getEpochSecond() - Long.parseLong(timestamp)) > 300) {
            throw new LedgerException.ForgedWebhook(
                    "The webhook-timestamp is missing, or is more than five minutes from now");
        }
        byte[] expected = signature(secret, id + "." + timestamp + ".", body).getBytes(UTF_8);
        if (Arrays.stream(requireNonNullElse(header.apply("webhook-signature"), "")
                        .split(" "))
                .noneMatch(given -> MessageDigest.isEqual(expected, given.getBytes(UTF_8)))) {
            throw new LedgerException.ForgedWebhook("No signature matches the secret and the body");
        }
        JsonNode message = Transport.JSON.readTree(body);
        String type = message.path("type").asString();
        return type.startsWith("balance.")
                ? new Alert(id, type, Transport.JSON.treeToValue(message.path("data"), AlertData.class))
                : new Entry(id, type, Transport.JSON.treeToValue(message.path("data"), EntryView.class));
    }

    private static String signature(String secret, String prefix, byte[] body) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(
                    Base64.getDecoder().decode(secret.replaceFirst("^whsec_", "")), mac.getAlgorithm()));
            mac.update(prefix.getBytes(UTF_8));
            return "v1," + Base64.getEncoder().encodeToString(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has HmacSHA256", e);
        }
    }
}
