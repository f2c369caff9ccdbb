package creditledger.store;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Every entry of every account in commit order. Nothing can later appear before a position that a reader has seen. */
public final class Feed {
    private final JdbcTemplate sql;

    public Feed(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    public Slice<FeedItem> after(FeedPosition place, int limit) {
        return after(place, limit, Slice.BYTES);
    }

    /**
     * The entries that follow a place, up to a count and a size.
     *
     * @throws Diverged if the store does not hold the entry that the place names
     */
    public Slice<FeedItem> after(FeedPosition place, int limit, int mostBytes) {
        if (place.position() == 0) {
            return read(0, 0, limit, mostBytes);
        }
        Slice<FeedItem> read = read(place.position() - 1, place.position(), limit + 1, mostBytes);
        List<FeedItem> items = read.items();
        if (items.isEmpty() || !items.get(0).place().equals(place)) {
            throw new Diverged(place);
        }
        return new Slice<>(items.subList(1, items.size()), read.bytes(), read.full());
    }

    /** The place of the newest entry. */
    public FeedPosition end() {
        return sql
                .query(
                        "select position, hash from ledger.event order by position desc limit 1",
                        (row, number) ->
                                new FeedPosition(row.getLong(1), HexFormat.of().formatHex(row.getBytes(2))))
                .stream()
                .findFirst()
                .orElse(FeedPosition.START);
    }

    /**
     * A time by which no entry after this place was recorded, or ever will be. It is known only if the place is the end
     * and no append is under way: one that has passed its check of the time may take any while to commit.
     */
    public Optional<Instant> completeThrough(FeedPosition place) {
        return sql.queryForList("""
                        select ledger.now() - ledger.decision_lifetime()
                        where ledger.try_lock('ledger.append_lock')
                        """, OffsetDateTime.class).stream()
                .findFirst()
                .filter(time -> end().equals(place))
                .map(OffsetDateTime::toInstant);
    }

    /** When the entry at a position, or the first after it, was recorded. */
    public Optional<Instant> timeAt(long position) {
        return position < 1
                ? Optional.empty()
                : read(position - 1, 0, 1, 1).items().stream()
                        .findFirst()
                        .map(item -> item.stored().entry().recordedAt());
    }

    /** The entry at {@code checkedPosition} is wanted only for its hash, so it comes without its payload. */
    private Slice<FeedItem> read(long after, long checkedPosition, int limit, int mostBytes) {
        return Slice.read(
                sql,
                """
                select position, account, sequence, hash, fingerprint, step_size, ordinality,
                    case when position = ? then '' else payload end as payload
                from ledger.feed_after(?, ?) with ordinality""",
                limit,
                mostBytes,
                (row, number) -> FeedItem.read(row.getString(2), row),
                checkedPosition,
                after,
                limit);
    }

    /** The store was restored to an earlier point, or is another one, so what a reader built from it is void. */
    public static final class Diverged extends RuntimeException {
        private static final long serialVersionUID = 1;

        Diverged(FeedPosition place) {
            super("The event store does not hold the entry that was at position " + place.position());
        }
    }
}
