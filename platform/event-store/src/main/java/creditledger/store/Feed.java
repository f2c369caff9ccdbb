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

    /**
     * Up to {@code limit} entries that follow a place.
     *
     * @throws Diverged if the store does not hold the entry that the place names
     */
    public List<FeedItem> after(FeedPosition place, int limit) {
        if (place.position() == 0) {
            return after(0, limit);
        }
        List<FeedItem> items = after(place.position() - 1, limit + 1);
        if (items.isEmpty() || !items.get(0).place().equals(place)) {
            throw new Diverged(place);
        }
        return items.subList(1, items.size());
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
                        select clock_timestamp() - ledger.decision_lifetime()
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
                : after(position - 1, 1).stream()
                        .findFirst()
                        .map(item -> item.stored().entry().recordedAt());
    }

    private List<FeedItem> after(long position, int limit) {
        return sql.query(
                "select position, account, sequence, hash, fingerprint, payload from ledger.feed_after(?, ?)",
                (row, number) -> new FeedItem(row.getLong(1), StoredEntry.read(row.getString(2), row)),
                position,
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
