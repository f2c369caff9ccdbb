package creditledger.api.value;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Picks the operations that have, for each key, one of its values. It restricts a grant or narrows a limit. */
public record LabelFilter(Map<String, List<String>> values) {
    public static final int MOST_VALUES = 100;

    /** Keys and values are sorted, so that two filters are equal if they pick the same operations. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public LabelFilter {
        Map<String, List<String>> sorted = new TreeMap<>();
        values.forEach((key, some) -> sorted.put(key, List.copyOf(new TreeSet<>(some))));
        values = Collections.unmodifiableMap(sorted);
    }

    /** Null if there are no keys, as that picks every operation. */
    public static @Nullable LabelFilter of(@Nullable Map<String, List<String>> values) {
        return values == null || values.isEmpty() ? null : new LabelFilter(values);
    }

    @JsonValue
    @Override
    public Map<String, List<String>> values() {
        return values;
    }

    public boolean matches(Map<String, String> labels) {
        for (var wanted : values.entrySet()) {
            String value = labels.get(wanted.getKey());
            if (value == null || Collections.binarySearch(wanted.getValue(), value) < 0) {
                return false;
            }
        }
        return true;
    }
}
