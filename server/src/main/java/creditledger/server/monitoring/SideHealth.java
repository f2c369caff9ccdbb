package creditledger.server.monitoring;

import creditledger.query.projection.Projector;
import creditledger.server.database.Standby;
import creditledger.store.Feed;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/** Whether a side can do its work, as of now. A side that is down may still serve part of it, so readiness ignores this. */
final class SideHealth {
    private static final Logger LOG = LoggerFactory.getLogger(SideHealth.class);
    private static final int LATE_SECONDS = 30;

    private SideHealth() {}

    static Health ofCommandSide(StoreGauges store, Standby standby) {
        if (standby.isAway()) {
            return down(Health.down(), Standby.AWAY);
        }
        return orUnreachable(() -> {
            double overdue = store.measure(StoreGauges.Measure.OVERDUE);
            Health.Builder health = Health.up().withDetail("deadline_overdue_seconds", overdue);
            if (!store.takesWrites()) {
                return down(health, "The database is read-only");
            }
            return overdue > LATE_SECONDS ? down(health, "Deadlines are overdue") : health.build();
        });
    }

    static Health ofQuerySide(TableGauges tables, Projector projector, Feed feed) {
        return orUnreachable(() -> {
            double lag = tables.read().lagSeconds();
            Health.Builder health = Health.up()
                    .withDetail("projection_lag_seconds", lag)
                    .withDetail("feed_position", feed.end().position());
            if (projector.stoppedOnFailure()) {
                return down(health, "The projection has stopped on a failure. The cause is in the log");
            }
            return lag > LATE_SECONDS ? down(health, "The query tables are behind") : health.build();
        });
    }

    /** The driver's message names hosts and logins, so it is kept for the log. */
    private static Health orUnreachable(Supplier<Health> check) {
        try {
            return check.get();
        } catch (DataAccessException | TransactionException e) {
            LOG.warn("A health check failed: {}", e.toString());
            // The pools connect only to a primary, so to a new connection a read-only database looks like none.
            return down(Health.down(), "A database cannot be read, or is read-only. The cause is in the log");
        }
    }

    private static Health down(Health.Builder health, String problem) {
        return health.down().withDetail("problem", problem).build();
    }
}
