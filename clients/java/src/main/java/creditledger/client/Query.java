package creditledger.client;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The parameters of a read, under the API's own names: {@code Query.of("type", "captured").label("member", "m_17")}. */
public record Query(Map<String, String> parameters) {
    public static final Query NONE = new Query(Map.of());

    public Query {
        parameters = Map.copyOf(parameters);
    }

    public static Query of(String name, Object value) {
        return NONE.and(name, value);
    }

    /** The value is sent as its text, which suits numbers, booleans and instants. */
    public Query and(String name, Object value) {
        Map<String, String> more = new HashMap<>(parameters);
        more.put(name, value.toString());
        return new Query(more);
    }

    public Query label(String key, String value) {
        return and("label." + key, value);
    }

    String encoded() {
        return parameters.isEmpty()
                ? ""
                : parameters.entrySet().stream()
                        .map(each -> Call.encode(each.getKey()) + "=" + Call.encode(each.getValue()))
                        .collect(Collectors.joining("&", "?", ""));
    }
}
