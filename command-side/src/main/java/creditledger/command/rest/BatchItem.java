package creditledger.command.rest;

import creditledger.api.refusal.RefusedException;
import creditledger.web.JsonSlice;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One command of a batch. Its body stays unparsed, so that it is then read exactly as a single call's would be. */
record BatchItem(
        String account,
        @Schema(example = "reservations/job-1/capture") String path,
        @Nullable String idempotencyKey,

        @Schema(type = "object", implementation = Object.class) @Nullable
        JsonSlice body) {
    static BatchItem parse(JsonSlice json) {
        Map<String, JsonSlice> fields = json.fields("commands", Set.of("account", "path", "idempotency_key", "body"));
        return new BatchItem(
                required(fields, "account"),
                required(fields, "path"),
                text(fields, "idempotency_key"),
                fields.get("body"));
    }

    byte[] bodyBytes() {
        return body == null ? new byte[0] : body.toBytes();
    }

    private static String required(Map<String, JsonSlice> fields, String name) {
        String text = text(fields, name);
        if (text == null) {
            throw RefusedException.invalid(name, "is required");
        }
        return text;
    }

    private static @Nullable String text(Map<String, JsonSlice> fields, String name) {
        JsonSlice value = fields.get(name);
        return value == null ? null : value.string(name);
    }
}
