package creditledger.command.usage;

import static java.util.Objects.requireNonNull;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.command.ReportUsage;
import creditledger.api.command.ReportUsage.UsageData;
import creditledger.api.refusal.FieldError;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Ids;
import creditledger.api.value.Labels;
import creditledger.api.value.Origin;
import creditledger.api.value.Outcome;
import creditledger.api.value.Times;
import creditledger.web.Bodies;
import creditledger.web.JsonSlice;
import creditledger.web.Texts;
import io.cloudevents.CloudEvent;
import io.cloudevents.CloudEventData;
import io.cloudevents.core.builder.CloudEventBuilder;
import io.cloudevents.rw.CloudEventRWException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** A CloudEvent as it arrived, not yet checked. */
final class Envelope {
    static final String MEDIA_TYPE = "application/cloudevents";

    private static final int MOST_CHARACTERS = 255;
    private static final String SPEC_VERSION = "specversion";
    private static final String DATA = "data";
    private static final String DATA_BASE64 = "data_base64";
    private static final List<String> REQUIRED = List.of(SPEC_VERSION, "id", "source", "type", "subject");
    private static final String CHARGED = "usage.charged";
    private static final Map<String, Outcome> TYPES = Map.of(
            "usage.started",
            Outcome.STARTED,
            "usage.completed",
            Outcome.COMPLETED,
            "usage.failed",
            Outcome.FAILED,
            CHARGED,
            Outcome.COMPLETED);

    private final Map<String, String> attributes;
    private final Supplier<byte[]> data;

    private Envelope(Map<String, String> attributes, Supplier<byte[]> data) {
        this.attributes = attributes;
        this.data = data;
    }

    /** Whether a content type says that the body is the whole event, whatever headers come with it. */
    static boolean isStructured(@Nullable String contentType) {
        return StringUtils.startsWithIgnoreCase(contentType, MEDIA_TYPE);
    }

    /** The binary mode, in which the attributes are headers. */
    static Envelope binary(Map<String, String> attributes, byte[] data) {
        return new Envelope(attributes, () -> data);
    }

    /** The SDK's own JSON reader would let a repeated field pass, and fail a whole batch for one event. */
    static Envelope structured(JsonSlice json) {
        Map<String, JsonSlice> fields = json.fields("event", name -> true);
        JsonSlice plain = fields.remove(DATA);
        JsonSlice encoded = fields.remove(DATA_BASE64);
        Map<String, String> attributes = new HashMap<>();
        // Only an extension may be a number or a boolean, and none is of use here.
        fields.forEach((name, value) ->
                attributes.put(name, value.isString() || REQUIRED.contains(name) ? value.string(name) : ""));
        return new Envelope(attributes, () -> dataOf(plain, encoded));
    }

    /** The id, if it is fit to be shown to the sender. */
    @Nullable
    String id() {
        String id = attributes.get("id");
        return id != null && faultOf(id) == null ? id : null;
    }

    UsageEvent open(Caller sender) {
        CloudEvent event = cloudEvent();
        String account = requireNonNull(event.getSubject());
        if (!Ids.isAccount(account)) {
            throw RefusedException.invalid("subject", Ids.ACCOUNT_RULE);
        }
        sender.require(Scope.SETTLE, account);
        Outcome outcome = TYPES.get(event.getType());
        if (outcome == null) {
            throw RefusedException.invalid(
                    "type", "must be usage.started, usage.completed, usage.failed or usage.charged");
        }
        UsageData usage = usageIn(requireNonNull(event.getData()));
        boolean charge = event.getType().equals(CHARGED);
        if (charge && usage.amount() == null) {
            throw RefusedException.invalid(DATA + ".amount", "is required in a " + CHARGED);
        }
        if (!charge && usage.labels() != null) {
            throw RefusedException.invalid(
                    DATA + ".labels", "go only with a " + CHARGED + ": a hold keeps those that it was opened with");
        }
        String source = event.getSource().toString();
        Origin origin = UsageEvent.origin(source, event.getId(), sender.name(), timeOf(event));
        var command = new ReportUsage(
                account,
                origin,
                usage.operationId(),
                outcome,
                usage.amount(),
                usage.reservationSequence(),
                charge,
                null,
                charge ? sender.labelsWith(Labels.sorted(usage.labels()), DATA + ".labels") : Map.of());
        return new UsageEvent(source, event.getId(), command);
    }

    /** A time out of range is moved into it, because to reject the event would leave its job unbilled. */
    private static @Nullable Instant timeOf(CloudEvent event) {
        OffsetDateTime time = event.getTime();
        return time == null ? null : Times.clamp(time.toInstant()).truncatedTo(ChronoUnit.MILLIS);
    }

    private CloudEvent cloudEvent() {
        for (String name : REQUIRED) {
            String fault = faultOf(attributes.getOrDefault(name, ""));
            if (fault != null) {
                throw RefusedException.invalid(name, fault);
            }
        }
        if (!"1.0".equals(attributes.get(SPEC_VERSION))) {
            throw RefusedException.invalid(SPEC_VERSION, "must be 1.0");
        }
        CloudEventBuilder event = CloudEventBuilder.v1();
        attributes.forEach((name, value) -> set(event, name, value));
        return event.withData(data.get()).build();
    }

    private static void set(CloudEventBuilder event, String name, String value) {
        try {
            if (!name.equals(SPEC_VERSION)) {
                event.withContextAttribute(name, name.equals("time") ? Times.withColon(value) : value);
            }
        } catch (CloudEventRWException e) {
            throw RefusedException.invalid(
                    faultOf(name) == null ? name : "event",
                    switch (name) {
                        case "source", "dataschema" -> "must be a URI reference";
                        case "time" -> Times.RULE;
                        default -> "is not a known field, and an extension's name has only a-z and 0-9";
                    });
        }
    }

    private static @Nullable String faultOf(String text) {
        if (text.isEmpty()) {
            return "is required";
        }
        if (text.codePointCount(0, text.length()) > MOST_CHARACTERS) {
            return "must be at most " + MOST_CHARACTERS + " characters";
        }
        return Texts.isStorable(text) ? null : Texts.RULE;
    }

    private static byte[] dataOf(@Nullable JsonSlice plain, @Nullable JsonSlice encoded) {
        if (encoded == null) {
            return plain == null ? new byte[0] : plain.toBytes();
        }
        if (plain != null) {
            throw RefusedException.invalid(DATA_BASE64, "cannot be combined with data");
        }
        try {
            return Base64.getDecoder().decode(encoded.string(DATA_BASE64));
        } catch (IllegalArgumentException e) {
            throw RefusedException.invalid(DATA_BASE64, "must be Base64");
        }
    }

    private static UsageData usageIn(CloudEventData data) {
        try {
            return Bodies.parse(data.toBytes(), UsageData.class);
        } catch (RefusedException refused) {
            FieldError error = requireNonNull(refused.problem().errors()).get(0);
            throw RefusedException.invalid(
                    error.field().equals("body") ? DATA : DATA + "." + error.field(), error.message());
        }
    }
}
