package creditledger.query.usage;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one group of operations used in one period. A sum over accounts can pass any one amount's limit.
 *
 * @param labels the group's value for each key that is grouped by, which is null if it lacks that label
 * @param captured captured or charged, before refunds
 */
record Usage(Instant start, Map<String, @Nullable String> labels, BigInteger captured, BigInteger refunded) {
    /** No label and no id holds U+0000. */
    private static final String SEPARATOR = "\0";

    /** A place in the list: a period's start, and a group's values with '' for null. */
    record Cursor(Instant start, List<String> group) {
        static Cursor parse(String text) {
            List<String> parts = List.of(text.split(SEPARATOR, -1));
            return new Cursor(Instant.ofEpochMilli(Long.parseLong(parts.get(0))), parts.subList(1, parts.size()));
        }
    }

    String cursor() {
        return start.toEpochMilli()
                + labels.values().stream()
                        .map(value -> SEPARATOR + requireNonNullElse(value, ""))
                        .collect(Collectors.joining());
    }
}
