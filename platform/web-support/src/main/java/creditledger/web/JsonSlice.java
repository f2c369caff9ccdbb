package creditledger.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;

/**
 * One JSON value inside a request, not yet read. Taking a list apart into slices lets a fault in one item, even a
 * repeated field, refuse that item alone.
 */
public final class JsonSlice {
    /** Offsets count bytes only if the text is known to be UTF-8. */
    private static final JsonFactory UTF8 = JsonFactory.builder()
            .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
            .build();

    private final byte[] bytes;
    private final int from;
    private final int to;
    private final @Nullable String string;

    private JsonSlice(byte[] bytes, int from, int to, @Nullable String string) {
        this.bytes = bytes;
        this.from = from;
        this.to = to;
        this.string = string;
    }

    /** A whole body. An empty one is an empty object. */
    public static JsonSlice of(byte[] body) {
        byte[] bytes = body.length == 0 ? "{}".getBytes(UTF_8) : body;
        return new JsonSlice(bytes, 0, bytes.length, null);
    }

    /** An object's fields, without those that are null. {@code name} is what refusals call this value. */
    public Map<String, JsonSlice> fields(String name, Set<String> known) {
        return fields(name, known::contains);
    }

    public Map<String, JsonSlice> fields(String name, Predicate<String> known) {
        Map<String, JsonSlice> fields = new HashMap<>();
        Set<String> seen = new HashSet<>();
        read(name, JsonToken.START_OBJECT, json -> {
            String field = json.currentName();
            if (!known.test(field) || !seen.add(field)) {
                throw RefusedException.invalid(
                        field, known.test(field) ? "is given more than once" : "is not a known field");
            }
            if (json.nextToken() != JsonToken.VALUE_NULL) {
                fields.put(field, slice(json));
            }
        });
        return fields;
    }

    public List<JsonSlice> items(String name, int most) {
        List<JsonSlice> items = new ArrayList<>();
        read(name, JsonToken.START_ARRAY, json -> {
            if (items.size() == most) {
                throw new RefusedException(Refusal.TOO_LARGE, name + " may have at most " + most + " items");
            }
            items.add(slice(json));
        });
        return items;
    }

    /** An array's items, or an object as the only item. */
    public List<JsonSlice> oneOrMany(String name, int most) {
        try (JsonParser json = UTF8.createParser(ObjectReadContext.empty(), bytes, from, to - from)) {
            if (json.nextToken() == JsonToken.START_ARRAY) {
                return items(name, most);
            }
        } catch (JacksonException e) {
            throw Bodies.refusalFor(e);
        }
        read(name, JsonToken.START_OBJECT, JsonParser::skipChildren);
        return List.of(this);
    }

    public boolean isString() {
        return string != null;
    }

    public String string(String name) {
        if (string == null) {
            throw RefusedException.invalid(name, Expected.of(String.class));
        }
        return string;
    }

    public boolean bool(String name) {
        String text = new String(bytes, from, to - from, UTF_8);
        if (!text.equals("true") && !text.equals("false")) {
            throw RefusedException.invalid(name, Expected.of(Boolean.class));
        }
        return text.equals("true");
    }

    public byte[] toBytes() {
        return Arrays.copyOfRange(bytes, from, to);
    }

    private void read(String name, JsonToken start, Consumer<JsonParser> member) {
        try (JsonParser json = UTF8.createParser(ObjectReadContext.empty(), bytes, from, to - from)) {
            if (json.nextToken() != start) {
                throw RefusedException.invalid(
                        name, Expected.of(start == JsonToken.START_ARRAY ? List.class : Object.class));
            }
            while (!json.nextToken().isStructEnd()) {
                member.accept(json);
            }
            if (json.nextToken() != null) {
                throw RefusedException.invalid(name, "has more text after its end");
            }
        } catch (JacksonException e) {
            throw Bodies.refusalFor(e);
        }
    }

    private JsonSlice slice(JsonParser json) {
        int start = from + (int) json.currentTokenLocation().getByteOffset();
        String text = json.hasToken(JsonToken.VALUE_STRING) ? json.getString() : null;
        json.skipChildren();
        return new JsonSlice(bytes, start, from + (int) json.currentLocation().getByteOffset(), text);
    }
}
