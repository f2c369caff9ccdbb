package creditledger.query.table;

import static java.util.Objects.requireNonNull;

import creditledger.store.FeedPosition;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;

/**
 * How far the query tables have come.
 *
 * @param currentAsOf they hold every entry that was committed before this
 * @param now the query database's time
 */
public record Progress(FeedPosition place, Instant currentAsOf, Instant now) {

    public static Progress of(QueryDatabase database) {
        return requireNonNull(database.sql()
                .queryForObject(
                        "select position, hash, current_as_of, clock_timestamp() from projection.progress",
                        (row, number) -> new Progress(
                                new FeedPosition(row.getLong(1), row.getString(2)),
                                row.getObject(3, OffsetDateTime.class).toInstant(),
                                row.getObject(4, OffsetDateTime.class).toInstant())));
    }

    Progress at(Instant time) {
        return new Progress(place, currentAsOf, time);
    }

    public long lagMillis() {
        return Math.max(0, Duration.between(currentAsOf, now).toMillis());
    }
}
