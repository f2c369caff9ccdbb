package creditledger.query.freshness;

import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/**
 * Holds back readiness, which Spring reports after its runners, until the projection runs and has caught up: a killed node's claim must
 * lapse first. The wait is bounded, because balances can be served however far behind the tables are.
 */
@Component
final class CatchUp implements ApplicationRunner {
    private static final Logger LOG = LoggerFactory.getLogger(CatchUp.class);
    private static final Duration LONGEST = Duration.ofSeconds(10);

    private final QueryDatabase tables;

    CatchUp(QueryDatabase tables) {
        this.tables = tables;
    }

    @Override
    public void run(ApplicationArguments arguments) throws InterruptedException {
        try {
            awaitCurrent();
        } catch (DataAccessException e) {
            // A node that refused to start could not be asked for the rebuild that mends this.
            LOG.error("The query tables cannot be read, and may need a rebuild", e);
        }
    }

    private void awaitCurrent() throws InterruptedException {
        Progress atStart = Progress.of(tables);
        long deadline = System.nanoTime() + LONGEST.toNanos();
        while (!isCurrentSince(atStart.readAt())) {
            if (System.nanoTime() - deadline > 0) {
                LOG.warn("The query tables are behind. Fresh lists answer 503 until they have caught up");
                return;
            }
            Thread.sleep(50);
        }
    }

    /** Only a running projection moves this time, so tables that merely happen to be complete do not pass. */
    private boolean isCurrentSince(Instant start) {
        return Progress.of(tables).currentAsOf().isAfter(start);
    }
}
