package creditledger.notifications.webhook;

import creditledger.notifications.feed.Lease;
import creditledger.store.Chore;
import creditledger.store.Daemons;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Delivers to one endpoint, with threads of its own. Each round sends a page of the feed, the accounts side by side.
 * An account that fails or is not done in a second goes to the backlog, and the others move on.
 */
final class Courier extends Chore {
    private static final Duration ROUND = Duration.ofSeconds(1);

    private final Outbox outbox;
    private final Sender sender;
    private final ThreadPoolExecutor threads;

    /** Between rounds, those whose last message is still on its way. */
    private final Map<String, Run> runs = new HashMap<>();

    private boolean unrecorded;
    private volatile Lease lease;

    Courier(Lease lease, Outbox outbox, Sender sender) {
        super("webhook " + lease.subscription(), Duration.ofMillis(50), Duration.ofSeconds(1));
        this.lease = lease;
        this.outbox = outbox;
        this.sender = sender;
        this.threads = new ThreadPoolExecutor(
                Sender.CONNECTIONS,
                Sender.CONNECTIONS,
                1,
                TimeUnit.MINUTES,
                new LinkedBlockingQueue<>(),
                Daemons.named("webhook-sender"));
        threads.allowCoreThreadTimeOut(true);
    }

    /** Returns false if another node has held the lease meanwhile. */
    boolean renew(Lease renewed) {
        boolean unbroken = renewed.term() == lease.term();
        if (unbroken) {
            lease = renewed;
        }
        return unbroken;
    }

    @Override
    protected boolean work() throws InterruptedException {
        if (!lease.holds() || !forgetUnrecordedRuns()) {
            return false;
        }
        Outbox.Round round = outbox.next(lease, runs.keySet()).orElse(null);
        if (round == null) {
            stopSoon();
            return false;
        }
        unrecorded = true;
        deliver(round.runs());
        outbox.record(lease, collectReports(), round.page());
        unrecorded = false;
        return round.full();
    }

    /** A round that could not be recorded is done again, but only once nothing of it is on its way. */
    private boolean forgetUnrecordedRuns() {
        if (unrecorded) {
            runs.values().removeIf(Run::isOver);
            return runs.isEmpty();
        }
        return true;
    }

    private void deliver(List<Run> fresh) throws InterruptedException {
        CountDownLatch unfinished = new CountDownLatch(fresh.size());
        for (Run run : fresh) {
            runs.put(run.account(), run);
            threads.execute(() -> {
                run.deliver(sender, () -> isRunning() && lease.holds());
                unfinished.countDown();
            });
        }
        if (!unfinished.await(ROUND.toMillis(), TimeUnit.MILLISECONDS)) {
            fresh.forEach(Run::callOff);
            threads.getQueue().clear();
        }
    }

    private List<Bookmark> collectReports() {
        List<Bookmark> bookmarks = new ArrayList<>();
        runs.values().removeIf(run -> {
            boolean over = run.isOver();
            run.report(over).ifPresent(bookmarks::add);
            return over;
        });
        return bookmarks;
    }

    @Override
    protected void finish() {
        threads.shutdownNow();
        sender.close();
    }
}
