package creditledger.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One request, which may take several attempts.
 *
 * @param repeatable whether it does no harm when it arrives twice
 */
record Call(
        String method,
        String path,
        Query query,
        Object body,
        String type,
        @Nullable String key,
        boolean repeatable) {
    static final Object NO_BODY = new Object();

    static Call get(String path, Query query) {
        return new Call("GET", path, query, NO_BODY, "", null, true);
    }

    static Call delete(String path) {
        return new Call("DELETE", path, Query.NONE, NO_BODY, "", null, false);
    }

    static Call post(String path, Object body) {
        return new Call("POST", path, Query.NONE, body, "application/json", null, false);
    }

    static String newKey() {
        return UUID.randomUUID().toString();
    }

    /** No escape keeps a server from resolving dots, which would send the call to another endpoint. */
    static String segment(Object id) {
        if (Set.of("", ".", "..").contains(id.toString())) {
            throw new IllegalArgumentException("'" + id + "' is not an id");
        }
        return encode(id.toString());
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    /** With no key given, the call gets one of its own. */
    Call keyed(@Nullable String given) {
        if (given != null && !given.matches("[ -~]+")) {
            throw new IllegalArgumentException("An idempotency key must be printable ASCII");
        }
        return new Call(method, path, query, body, type, given == null ? newKey() : given, true);
    }

    Call repeatableAs(String mediaType) {
        return new Call(method, path, query, body, mediaType, key, true);
    }

    Call with(Query other) {
        return new Call(method, path, other, body, type, key, repeatable);
    }
}
