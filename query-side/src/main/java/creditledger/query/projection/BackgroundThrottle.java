package creditledger.query.projection;

import creditledger.store.Feed;
import java.util.concurrent.TimeUnit;

/** Makes one thread of background work take half the time while the ledger is busy, and all of it otherwise. */
public final class BackgroundThrottle {
    private static final long BUSY_ENTRIES_PER_SECOND = 1_000;

    /** Over less than this, a few entries in a row would pass for a busy ledger. */
    private static final long SHORTEST_TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Feed feed;
    private long position;
    private long since;

    public BackgroundThrottle(Feed feed) {
        this.feed = feed;
        restart(feed.end().position());
    }

    /** To be called between steps, with no lock held that a writer needs. */
    public void pauseIfBusy() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        long worked = System.nanoTime() - since;
        if (worked < SHORTEST_TURN_NANOS) {
            return;
        }
        long end = feed.end().position();
        if ((end - position) * 1e9 > BUSY_ENTRIES_PER_SECOND * (double) worked) {
            TimeUnit.NANOSECONDS.sleep(worked);
            end = feed.end().position();
        }
        restart(end);
    }

    private void restart(long end) {
        position = end;
        since = System.nanoTime();
    }
}
