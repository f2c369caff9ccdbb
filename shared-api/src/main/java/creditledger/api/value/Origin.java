package creditledger.api.value;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Who asked for a change, under which key and why. */
public record Origin(
        @Nullable String idempotencyKey,
        String actor,
        @Nullable String reason,
        Map<String, String> metadata) {
    /** The ledger itself, when a deadline passes. */
    public static final Origin SYSTEM = new Origin(null, "system", null, Map.of());

    /** Metadata is sorted so that its order changes neither a hash nor whether two requests are the same. */
    public Origin {
        metadata = metadata.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(metadata));
    }

    /** Whether a browser token asked. No key may have such a name. */
    public boolean fromBrowser() {
        return actor.startsWith("token:");
    }

    public static Origin of(String idempotencyKey, String actor) {
        return new Origin(idempotencyKey, actor, null, Map.of());
    }
}
