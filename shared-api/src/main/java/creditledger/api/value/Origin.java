package creditledger.api.value;

import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Who asked for a change, under which key and why.
 *
 * @param occurredAt the time that a usage event states
 */
public record Origin(
        @Nullable String idempotencyKey,
        String actor,
        @Nullable String reason,
        Map<String, String> metadata,
        @Nullable Instant occurredAt) {
    /** The ledger itself, when a deadline passes. */
    public static final Origin SYSTEM = new Origin(null, "system", null, Map.of());

    /** Metadata is sorted so that its order changes neither a hash nor whether two requests are the same. */
    public Origin {
        metadata = metadata.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(metadata));
    }

    public Origin(
            @Nullable String idempotencyKey, String actor, @Nullable String reason, Map<String, String> metadata) {
        this(idempotencyKey, actor, reason, metadata, null);
    }

    /** Whether a browser token asked. No key may have such a name. */
    public boolean fromBrowser() {
        return actor.startsWith("token:");
    }

    public static Origin of(String idempotencyKey, String actor) {
        return new Origin(idempotencyKey, actor, null, Map.of());
    }
}
