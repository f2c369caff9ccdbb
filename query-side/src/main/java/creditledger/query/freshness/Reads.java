package creditledger.query.freshness;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.query.freshness.Goal.Mark;
import creditledger.query.projection.PageSchedule;
import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Replica;
import creditledger.store.EntryReader;
import creditledger.store.Feed;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Runs reads of the query tables: at once, or as soon as the tables hold everything acknowledged so far. */
@Component
public final class Reads {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** How often to look again, for when another node writes the tables. */
    private static final long POLL_MILLIS = 10;

    /** Readers of locked tables must leave connections for the projection. */
    private final Semaphore connections = new Semaphore(8, true);

    private final QueryDatabase tables;
    private final Replica replica;
    private final EntryReader store;
    private final Feed feed;
    private final PageSchedule schedule;

    /** A read and the mark of its snapshot. It has no value if the tables were outdated or short of the goal. */
    private record Attempt<T>(Progress progress, Mark reached, Optional<T> value) {
        Optional<T> ifFresh(Goal goal) {
            return value.filter(found -> reached.equals(goal.wanted()) || goal.isInStore(reached));
        }
    }

    Reads(QueryDatabase tables, Replica replica, EntryReader store, Feed feed, PageSchedule schedule) {
        this.tables = tables;
        this.replica = replica;
        this.store = store;
        this.feed = feed;
        this.schedule = schedule;
    }

    /** The reader runs on one snapshot, and is handed the database's time. */
    public <T> Answer<T> ofAccount(String account, Consistency consistency, Function<Instant, T> reader) {
        return read(consistency, () -> new Goal.OfAccount(account, store, tables), reader);
    }

    public <T> Answer<T> ofAllAccounts(Consistency consistency, Function<Instant, T> reader) {
        return read(consistency, () -> new Goal.OfLedger(feed), reader);
    }

    private <T> Answer<T> read(Consistency consistency, Supplier<Goal> goal, Function<Instant, T> reader) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            return consistency == Consistency.FRESH
                    ? Answer.fresh(fresh(goal.get(), deadline, reader))
                    : eventual(
                            deadline,
                            progress -> new Answer<>(
                                    reader.apply(progress.requireUsable().now()), progress.lagMillis()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RefusedException(Refusal.UNAVAILABLE, "The server is stopping");
        }
    }

    private <T> T eventual(long deadline, Function<Progress, T> reader) throws InterruptedException {
        return inTurn(deadline, () -> replica.read(reader).orElseGet(() -> onPrimary(deadline, reader)));
    }

    /** The replica is asked once. It is the primary that is waited for, because it is never the later of the two. */
    private <T> T fresh(Goal goal, long deadline, Function<Instant, T> reader) throws InterruptedException {
        Function<Progress, Attempt<T>> attempt = progress -> attempt(goal, progress, reader);
        Optional<T> copied = inTurn(deadline, () -> replica.read(attempt)).flatMap(made -> made.ifFresh(goal));
        return copied.isPresent() ? copied.get() : awaitPrimary(goal, deadline, attempt);
    }

    private <T> T awaitPrimary(Goal goal, long deadline, Function<Progress, Attempt<T>> attempt)
            throws InterruptedException {
        while (true) {
            CountDownLatch nextPage = schedule.nextPage();
            Attempt<T> made = inTurn(deadline, () -> onPrimary(deadline, attempt));
            Optional<T> found = made.ifFresh(goal);
            if (found.isPresent()) {
                return found.get();
            }
            // The longer the wait has been, the less a prompt look is worth.
            long waited = PATIENCE.minusNanos(deadline - System.nanoTime()).toMillis();
            if (waited > PATIENCE.toMillis() / 2) {
                // A small ledger's rebuild is worth this much of a wait, and a longer one is reported with its
                // progress.
                made.progress().requireUsable();
            }
            schedule.hurry();
            boolean unused = nextPage.await(POLL_MILLIS + waited / 10, TimeUnit.MILLISECONDS);
        }
    }

    private static <T> Attempt<T> attempt(Goal goal, Progress progress, Function<Instant, T> reader) {
        Mark reached = goal.reached(progress);
        boolean behind = progress.outdated() || reached.number() < goal.wanted().number();
        return new Attempt<>(progress, reached, behind ? Optional.empty() : Optional.of(reader.apply(progress.now())));
    }

    private <T> T onPrimary(long deadline, Function<Progress, T> reader) {
        return tables.read(Duration.ofNanos(deadline - System.nanoTime()), () -> reader.apply(Progress.of(tables)));
    }

    private <T> T inTurn(long deadline, Supplier<T> read) throws InterruptedException {
        long left = deadline - System.nanoTime();
        if (left <= 0 || !connections.tryAcquire(left, TimeUnit.NANOSECONDS)) {
            throw new RefusedException(
                    Refusal.UNAVAILABLE,
                    "The query tables are behind. Retry, or accept an older answer with consistency=eventual");
        }
        try {
            return read.get();
        } finally {
            connections.release();
        }
    }
}
