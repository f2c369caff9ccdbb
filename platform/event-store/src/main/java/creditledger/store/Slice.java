package creditledger.store;

import java.util.ArrayList;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.util.ObjectUtils;

/**
 * Entries from one read of the store. A count alone bounds no memory, since one entry can be a megabyte, so a slice
 * also ends with the entry that reaches a number of bytes. It is empty only if there was nothing to read.
 *
 * @param bytes the size of the entries' payloads
 * @param full whether the count or the bytes ended it, so that more entries may follow
 */
public record Slice<T>(List<T> items, long bytes, boolean full) {
    /** The bytes of an ordinary read: some 5,000 usual entries. */
    public static final int BYTES = 1 << 20;

    /** PostgreSQL knows a payload's length without fetching it, so the rows that are cut off cost little. */
    private static final String BOUNDED = """
            select * from (
                select *, octet_length(payload) as bytes,
                    sum(octet_length(payload)) over (order by ordinality rows unbounded preceding) as bytes_so_far
                from (%s) found) counted
            where bytes_so_far - bytes < ? order by ordinality""";

    /** The query returns at most {@code limit} rows, with a {@code payload} and their order as {@code ordinality}. */
    static <T> Slice<T> read(
            JdbcTemplate sql, String query, int limit, int mostBytes, RowMapper<T> mapper, Object... arguments) {
        List<T> items = new ArrayList<>();
        long[] bytes = {0};
        sql.query(
                BOUNDED.formatted(query),
                row -> {
                    items.add(mapper.mapRow(row, items.size()));
                    bytes[0] = row.getLong("bytes_so_far");
                },
                ObjectUtils.addObjectToArray(arguments, mostBytes));
        return new Slice<>(items, bytes[0], !items.isEmpty() && (items.size() >= limit || bytes[0] >= mostBytes));
    }

    public T last() {
        return items.get(items.size() - 1);
    }
}
