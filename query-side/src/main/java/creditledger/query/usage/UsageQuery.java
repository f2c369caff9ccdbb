package creditledger.query.usage;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Labels;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Row;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A request for usage.
 *
 * @param to exclusive
 * @param interval null for one period from start to end
 */
record UsageQuery(
        Selection selection,
        Instant from,
        Instant to,
        @Nullable Interval interval,
        ZoneId zone) {
    private static final int MOST_KEYS = 3;
    private static final int MOST_PERIODS_AT_ONCE = 1_024;

    /** Takes the groups' columns, and later the sums. */
    private static final String PAGE = """
            select period, %1$s captured, refunded from (%%s) sums
            where (captured <> 0 or refunded <> 0) and (period > 0 or array[%1$s ''] > cast(:after as text[]) collate "C")
            order by period, %1$s captured limit :rows""";

    UsageQuery {
        if (!from.isBefore(to)) {
            throw RefusedException.invalid("to", "must be later than from");
        }
    }

    static List<String> parseKeys(@Nullable String groupBy) {
        List<String> keys = groupBy == null ? List.of() : List.of(groupBy.split(",", -1));
        if (keys.size() > MOST_KEYS
                || Set.copyOf(keys).size() < keys.size()
                || !keys.stream().allMatch(Labels::isKey)) {
            throw RefusedException.invalid(
                    "group_by",
                    "must be up to " + MOST_KEYS + " different keys with commas between, each " + Labels.KEY_RULE);
        }
        return keys;
    }

    /** All that decides the order of the list, so that a cursor serves no other. */
    String listName() {
        return "usage %s %s %s %s"
                .formatted(
                        requireNonNullElse(selection.account(), Row.ALL_ACCOUNTS), interval, zone, selection.groupBy());
    }

    /** Sums ever more periods at once until it has enough rows, so a page costs little more than the periods in it. */
    List<Usage> list(QueryDatabase tables, Optional<Usage.Cursor> last, int rows) {
        UsageSums sums = new UsageSums(tables, selection);
        Span wanted = new Span(0, from, to);
        Span occupied = wanted.within(sums.occupied().from(), sums.occupied().to());
        Span left = occupied.within(
                last.filter(unused -> interval != null).map(Usage.Cursor::start).orElse(from), to);
        List<Usage> found = new ArrayList<>();
        if (left.from().equals(left.to())) {
            return found;
        }
        Instant start = interval == null ? from : interval.startOf(left.from(), zone);
        for (int count = 1;
                start.isBefore(left.to()) && found.size() < rows;
                count = Math.min(2 * count, MOST_PERIODS_AT_ONCE)) {
            List<Instant> starts =
                    Stream.iterate(start, this::after).limit(count + 1L).toList();
            found.addAll(read(sums, starts, last, rows - found.size()));
            start = starts.get(count);
        }
        return found;
    }

    private Instant after(Instant start) {
        return interval == null ? to : interval.after(start, zone);
    }

    /** The last of the starts only ends the period before it. */
    private List<Usage> read(UsageSums sums, List<Instant> starts, Optional<Usage.Cursor> last, int rows) {
        List<Span> periods = IntStream.range(0, starts.size() - 1)
                .mapToObj(i -> new Span(i, starts.get(i), starts.get(i + 1)).within(from, to))
                .toList();
        // Both arrays end in '', which gives the one group of an ungrouped period a place too.
        String[] after = last
                .filter(cursor -> interval == null || cursor.start().equals(starts.get(0)))
                .stream()
                .flatMap(cursor -> Stream.concat(cursor.group().stream(), Stream.of("")))
                .toArray(String[]::new);
        return sums.select(PAGE.formatted(sums.groups((key, column) -> column)), periods)
                .param("after", after)
                .param("rows", rows)
                .query((row, number) -> usage(starts.get(row.getInt("period")), row))
                .list();
    }

    private Usage usage(Instant start, ResultSet row) throws SQLException {
        Map<String, @Nullable String> labels = new LinkedHashMap<>();
        for (String key : selection.groupBy()) {
            String value = row.getString("group" + labels.size());
            labels.put(key, value.isEmpty() ? null : value);
        }
        return new Usage(
                start,
                labels,
                row.getBigDecimal("captured").toBigIntegerExact(),
                row.getBigDecimal("refunded").toBigIntegerExact());
    }
}
