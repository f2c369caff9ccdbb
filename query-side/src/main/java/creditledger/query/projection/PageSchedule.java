package creditledger.query.projection;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.stereotype.Component;

/**
 * Decides when the projection reads its next page. A quiet ledger is read as soon as it commits. A busy one is left to
 * gather large pages, which cost far less for each entry, unless a reader is waiting.
 */
@Component
public final class PageSchedule {
    private static final long PAUSE_PER_ENTRY = TimeUnit.MILLISECONDS.toNanos(10);
    private static final long LONGEST_PAUSE = TimeUnit.MILLISECONDS.toNanos(400);

    /** An empty page this often renews the claim, shows that the tables are current, and notices a restore. */
    private static final Duration HEARTBEAT = Duration.ofMillis(500);

    private final AtomicReference<CountDownLatch> written = new AtomicReference<>(new CountDownLatch(1));
    private final long heartbeat;
    private volatile boolean committed = true;
    private volatile boolean hurried;
    private long lastRead = System.nanoTime();
    private long pause;

    public PageSchedule() {
        this(HEARTBEAT);
    }

    PageSchedule(Duration heartbeat) {
        this.heartbeat = heartbeat.toNanos();
    }

    /** Runs on a writer's thread for every commit, so it takes the lock only for the first since the last page. */
    void committed() {
        if (!committed) {
            committed = true;
            wake();
        }
    }

    /** A reader needs entries that the tables lack. */
    public void hurry() {
        hurried = true;
        wake();
    }

    /** Opens when this node has next written a page, which it never does while another node holds the claim. */
    public CountDownLatch nextPage() {
        return requireNonNull(written.get());
    }

    void pageWritten() {
        written.getAndSet(new CountDownLatch(1)).countDown();
    }

    synchronized void pageRead(FeedPage page) {
        // A page that was read ahead of its turn lacks the commits since, which this turn has marked as seen.
        boolean backlog = page.full() || page.readAtNanos() - lastRead < 0;
        pause = backlog ? 0 : Math.min(LONGEST_PAUSE, page.entries().size() * PAUSE_PER_ENTRY);
        committed = committed || backlog;
    }

    /** No page can be read for now, so commits need not bring the next attempt forward. */
    synchronized void nothingToRead() {
        pause = LONGEST_PAUSE;
    }

    /** Whether the time to read came within the timeout. */
    synchronized boolean awaitTurn(long timeoutNanos) throws InterruptedException {
        long deadline = System.nanoTime() + timeoutNanos;
        while (!hurried && untilDue() > 0) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                return false;
            }
            TimeUnit.NANOSECONDS.timedWait(this, Math.min(left, untilDue()));
        }
        hurried = false;
        committed = false;
        lastRead = System.nanoTime();
        return true;
    }

    private long untilDue() {
        return lastRead + (committed ? pause : heartbeat) - System.nanoTime();
    }

    private synchronized void wake() {
        notifyAll();
    }
}
