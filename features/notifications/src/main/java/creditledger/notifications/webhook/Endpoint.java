package creditledger.notifications.webhook;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/**
 * What a delivery needs to know of its webhook.
 *
 * @param secrets the current one, and those that are in their grace period
 */
record Endpoint(String id, URI url, Set<String> types, List<String> secrets) {
    /** The value of the header {@code webhook-signature}. */
    String sign(String messageId, long timestamp, String body) {
        StringJoiner signatures = new StringJoiner(" ");
        try {
            for (String secret : secrets) {
                signatures.add(new Webhook(secret).sign(messageId, timestamp, body));
            }
        } catch (EmptyWebhookSecretException | WebhookSigningException e) {
            throw new IllegalStateException("Could not sign for " + id, e);
        }
        return signatures.toString();
    }

    /** Without the secrets, and without the URL, which may hold one. */
    @Override
    public String toString() {
        return id;
    }
}
