package creditledger.query.table;

import creditledger.api.value.Coded;
import java.util.Collection;

/** SQL for a page that is merged from several ranges of one index, each read no further than the page can reach. */
public final class Ranges {
    private Ranges() {}

    /**
     * The statement takes {@code :keys}, the values of the index's first column, and {@code :rows}.
     *
     * @param key that column's expression, exactly as the index has it
     * @param bounds conditions on the index's other columns
     * @param order those columns, all in one direction
     */
    public static String merged(String table, String key, String bounds, String order) {
        return """
                select r.* from unnest(cast(:keys as text[])) k (wanted), lateral (
                  select * from projection.%1$s where %2$s = k.wanted and %3$s order by %4$s limit :rows) r
                order by %4$s limit :rows
                """.formatted(table, key, bounds, order);
    }

    /** The keys for some values of a filter. */
    public static String[] keys(String prefix, Collection<? extends Coded> values) {
        return values.stream().map(value -> prefix + " " + value.code()).toArray(String[]::new);
    }
}
