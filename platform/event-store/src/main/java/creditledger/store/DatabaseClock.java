package creditledger.store;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;

/**
 * A database's time without a call for each reading, so that nodes agree whatever their own clocks say. It is ahead by
 * at most one round trip, and runs on while the database is away.
 */
public final class DatabaseClock implements LedgerClock {
    private static final long SLOWEST_USEFUL_ANSWER = TimeUnit.MILLISECONDS.toNanos(250);

    private final JdbcTemplate sql;
    private volatile Reading reading;

    private record Reading(Instant time, long askedAt, long answeredAt) {}

    public DatabaseClock(DataSource database) {
        this.sql = new JdbcTemplate(database);
        this.reading = read();
    }

    @Override
    public Instant instant() {
        Reading last = reading;
        return last.time().plusNanos(System.nanoTime() - last.askedAt());
    }

    /** Spring calls this on a bean. The owner of any other clock must. */
    @Scheduled(fixedDelay = 5_000)
    public void refresh() {
        Reading next = read();
        if (next.answeredAt() - next.askedAt() < SLOWEST_USEFUL_ANSWER) {
            reading = next;
        }
    }

    private Reading read() {
        return requireNonNull(sql.execute((ConnectionCallback<Reading>) connection -> {
            long askedAt = System.nanoTime();
            try (Statement statement = connection.createStatement();
                    ResultSet row = statement.executeQuery("select clock_timestamp()")) {
                row.next();
                return new Reading(row.getObject(1, OffsetDateTime.class).toInstant(), askedAt, System.nanoTime());
            }
        }));
    }
}
