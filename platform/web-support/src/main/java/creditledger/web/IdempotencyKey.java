package creditledger.web;

import creditledger.api.refusal.RefusedException;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletRequest;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an idempotency key, which is bare or a quoted string as in RFC 8941. */
public final class IdempotencyKey {
    public static final String HEADER = "Idempotency-Key";

    private static final Pattern PRINTABLE = Pattern.compile("[ -~]{1,255}");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");

    /** Declares, for the OpenAPI document and so for the clients, that an endpoint takes a key but needs none. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @Parameter(
            name = HEADER,
            in = ParameterIn.HEADER,
            description = "Makes a retry safe for 24 hours",
            schema = @Schema(type = "string"))
    public @interface Accepted {}

    private IdempotencyKey() {}

    /** The key, or null if none was sent. */
    public static @Nullable String parse(@Nullable String sent) {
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

    /** The request's key, or null if it has none. */
    public static @Nullable String of(HttpServletRequest request) {
        return parse(sentWith(request));
    }

    /** The header as it was sent, for a caller that checks the body first. */
    public static @Nullable String sentWith(HttpServletRequest request) {
        List<String> keys = Collections.list(request.getHeaders(HEADER));
        if (keys.size() > 1) {
            throw RefusedException.invalid(HEADER, "is given more than once");
        }
        return keys.isEmpty() ? null : keys.get(0);
    }
}
