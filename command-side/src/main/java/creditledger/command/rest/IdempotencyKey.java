package creditledger.command.rest;

import creditledger.api.refusal.RefusedException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an idempotency key, which is bare or a quoted string as in RFC 8941. */
final class IdempotencyKey {
    static final String HEADER = "Idempotency-Key";

    private static final Pattern PRINTABLE = Pattern.compile("[ -~]{1,255}");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");

    private IdempotencyKey() {}

    /** The key, or null if none was sent. */
    static @Nullable String parse(@Nullable String sent) {
        if (sent == null || sent.isEmpty()) {
            return null;
        }
        boolean quoted = sent.length() >= 2 && sent.startsWith("\"") && sent.endsWith("\"");
        String key =
                quoted ? ESCAPE.matcher(sent.substring(1, sent.length() - 1)).replaceAll("$1") : sent;
        if (!PRINTABLE.matcher(key).matches()) {
            throw RefusedException.invalid(HEADER, "must be 1 to 255 printable ASCII characters");
        }
        return key;
    }
}
