package creditledger.query.table;

import creditledger.store.DatabaseClock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/** A streaming replica of the query database, if one is set. Whenever it fails, reads do without it for a while. */
@Component
public final class Replica {
    private static final Logger LOG = LoggerFactory.getLogger(Replica.class);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(3);
    private static final Duration LOCK_PATIENCE = Duration.ofMillis(250);

    private final QueryDatabase tables;
    private final Optional<Copy> copy;
    private volatile long usableAt = System.nanoTime();

    /** The tables' progress is in their primary's time, so the replica's own clock cannot tell its age. */
    private record Copy(DataSource source, DatabaseClock primaryClock) {}

    Replica(QueryDatabase tables, @Qualifier("queryReplicaDataSource") Optional<DataSource> replica) {
        this.tables = tables;
        this.copy = replica.map(source -> new Copy(source, new DatabaseClock(tables.source())));
    }

    /** Runs a reader on one snapshot of the replica. Empty if there is none, or it fails, or its tables are outdated. */
    public <T> Optional<T> read(Function<Progress, T> reader) {
        try {
            return copy.filter(present -> System.nanoTime() - usableAt >= 0)
                    .flatMap(present -> tables.readFrom(
                            present.source(),
                            LOCK_PATIENCE,
                            () -> Optional.of(progressOf(present))
                                    .filter(progress -> !progress.outdated())
                                    .map(reader)));
        } catch (DataAccessException | TransactionException e) {
            usableAt = System.nanoTime() + AFTER_FAILURE.toNanos();
            LOG.warn("Reading from the query database, because its replica failed: {}", e.toString());
            return Optional.empty();
        }
    }

    private Progress progressOf(Copy replica) {
        return Progress.of(tables).at(replica.primaryClock().instant());
    }

    @Scheduled(fixedDelay = 5_000)
    void refreshClock() {
        copy.ifPresent(present -> present.primaryClock().refresh());
    }
}
