package creditledger.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Builds and reads JSON with no knowledge of the ledger's types. */
public final class Json {
    private static final JsonMapper MAPPER = JsonMapper.shared();

    private Json() {}

    /** An object from names and values in turn. */
    public static ObjectNode object(@Nullable Object... namesAndValues) {
        ObjectNode object = MAPPER.createObjectNode();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.set(String.valueOf(namesAndValues[i]), MAPPER.valueToTree(namesAndValues[i + 1]));
        }
        return object;
    }

    public static JsonNode parse(String text) {
        return MAPPER.readTree(text);
    }

    /** Bytes and strings go as they are; anything else is written as JSON. */
    static byte[] bytes(Object body) {
        if (body instanceof byte[] raw) {
            return raw;
        }
        return body instanceof String text ? text.getBytes(UTF_8) : MAPPER.writeValueAsBytes(body);
    }
}
