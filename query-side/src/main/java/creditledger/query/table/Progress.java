package creditledger.query.table;

import static java.util.Objects.requireNonNull;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.store.FeedPosition;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * How far the query tables have come.
 *
 * @param currentAsOf they hold every entry that was committed before this
 * @param readAt the query database's time
 * @param now the ledger's time, which differs from that only in the sandbox
 * @param whyUnavailable what readers are told while the tables wait for a rebuild, and otherwise null
 */
public record Progress(
        FeedPosition place,
        Instant currentAsOf,
        Instant readAt,
        Instant now,
        @Nullable String whyUnavailable) {
    private static final String SELECT = """
            select position, hash, fresh_as_of, clock_timestamp(), processor.now(),
                case when outdated then processor.why_unavailable() end
            from projection.progress""";

    public static Progress of(QueryDatabase database) {
        return requireNonNull(database.sql()
                .queryForObject(
                        SELECT,
                        (row, number) -> new Progress(
                                new FeedPosition(row.getLong(1), row.getString(2)),
                                row.getObject(3, OffsetDateTime.class).toInstant(),
                                row.getObject(4, OffsetDateTime.class).toInstant(),
                                row.getObject(5, OffsetDateTime.class).toInstant(),
                                row.getString(6))));
    }

    /** True after an upgrade, or a loss of entries from the store, until a rebuild has replaced the tables. */
    public boolean outdated() {
        return whyUnavailable != null;
    }

    /** This progress, or a 503 if the tables are outdated. */
    public Progress requireUsable() {
        if (whyUnavailable != null) {
            throw new RefusedException(Refusal.UNAVAILABLE, whyUnavailable);
        }
        return this;
    }

    Progress at(Instant time) {
        return new Progress(place, currentAsOf, time, time, whyUnavailable);
    }

    public long lagMillis() {
        return Math.max(0, Duration.between(currentAsOf, readAt).toMillis());
    }
}
