package creditledger.query.rebuild;

import creditledger.query.projection.BackgroundThrottle;
import creditledger.query.projection.LossCheck;
import creditledger.query.projection.Projections;
import creditledger.query.table.QueryDatabase;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import creditledger.store.background.Leases;
import creditledger.store.background.Leases.Lease;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Takes up a rebuild that no node is working on, and starts one whenever the tables are outdated. */
@Component
final class Rebuilder {
    private static final Logger LOG = LoggerFactory.getLogger(Rebuilder.class);
    private static final String JOB = "rebuild";
    private static final Duration LEASE_TIME = Duration.ofSeconds(6);
    private static final int POLL_MILLIS = 500;

    private final QueryDatabase database;
    private final Rebuilds rebuilds;
    private final Projections projections;
    private final LossCheck losses;
    private final Feed feed;
    private final Leases leases;
    private volatile boolean working;
    private volatile boolean stopping;

    Rebuilder(QueryDatabase database, Rebuilds rebuilds, Projections projections, LossCheck losses, Feed feed) {
        this.database = database;
        this.rebuilds = rebuilds;
        this.projections = projections;
        this.losses = losses;
        this.feed = feed;
        this.leases = new Leases(database.source(), "processor.lease");
    }

    @Scheduled(fixedDelay = POLL_MILLIS)
    void takeUp() {
        if (!stopping && rebuilds.isDue()) {
            leases.claim(JOB, LEASE_TIME).ifPresent(this::work);
        }
    }

    /** Runs on its own schedule, because one statement of a rebuild can take far longer than the lease lasts. */
    @Scheduled(fixedDelay = 1_000)
    void renewLease() {
        if (working) {
            leases.claim(JOB, LEASE_TIME);
        }
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        stopping = true;
    }

    private void work(Lease lease) {
        working = true;
        try {
            // The node that had the lease may have finished since the last look.
            if (rebuilds.isDue()) {
                attempt(new ShadowTables(database, projections, losses, feed, lease));
            }
        } catch (ShadowTables.LeaseLost | Feed.Diverged | InterruptedException e) {
            LOG.info("The rebuild will start again: {}", e.toString());
        } finally {
            working = false;
            leases.release(List.of(JOB));
        }
    }

    private void attempt(ShadowTables shadow) throws InterruptedException {
        try {
            rebuild(shadow);
            LOG.info("The query tables were rebuilt");
        } catch (ShadowTables.LeaseLost | Feed.Diverged e) {
            throw e;
        } catch (RuntimeException | OutOfMemoryError e) {
            if (!stopping) {
                LOG.error("The rebuild failed, and the query tables are as they were", e);
                shadow.giveUp(NestedExceptionUtils.getMostSpecificCause(e).getMessage());
            }
        }
    }

    private void rebuild(ShadowTables shadow) throws InterruptedException {
        shadow.create();
        fill(shadow);
        shadow.index();
        List<FeedPosition> checked = shadow.livePlace();
        fill(shadow);
        shadow.reportLosses();
        fill(shadow);
        while (!shadow.swap(checked)) {
            Thread.sleep(POLL_MILLIS);
            fill(shadow);
        }
    }

    /** It leaves time to a busy ledger only while readers have tables to use meanwhile. */
    private void fill(ShadowTables shadow) throws InterruptedException {
        BackgroundThrottle throttle = new BackgroundThrottle(feed);
        do {
            if (stopping) {
                throw new InterruptedException("The node is stopping");
            }
            if (!rebuilds.tablesOutdated()) {
                throttle.pauseIfBusy();
            }
        } while (shadow.fillPage());
    }
}
