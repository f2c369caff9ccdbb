package creditledger.query.projection;

import creditledger.api.entry.Entry;
import creditledger.store.Feed;
import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import creditledger.store.Slice;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The entries between two places in the feed. A whole page is one message to Axon's processor, and so one transaction.
 * An empty page says that nothing has happened.
 *
 * @param full whether more entries may have been waiting. If not, the page is complete as of its reading
 * @param readAtNanos {@link System#nanoTime} just before the feed was read
 * @param completeThrough a time by which no entry after this page was recorded, or ever will be
 */
public record FeedPage(
        FeedPosition after,
        FeedPosition through,
        List<Entry> entries,
        boolean full,
        long readAtNanos,
        Instant completeThrough) {
    /** Some 10,000 usual entries. A count would bound no memory, because one entry can be a hundred times that size. */
    private static final long MOST_BYTES = 2_000_000;

    private static final int ENTRIES_PER_READ = 500;

    /** No append is accepted longer than this after its entries' time: {@code ledger.decision_lifetime()}. */
    private static final Duration DECISION_LIFETIME = Duration.ofSeconds(5);

    static FeedPage read(Feed feed, FeedPosition after) {
        long readAt = System.nanoTime();
        List<Entry> entries = new ArrayList<>();
        FeedPosition through = after;
        boolean more = true;
        for (long bytes = 0; more && bytes < MOST_BYTES; ) {
            Slice<FeedItem> slice = feed.after(through, ENTRIES_PER_READ);
            for (FeedItem item : slice.items()) {
                entries.add(item.stored().entry());
                through = item.place();
            }
            bytes += slice.bytes();
            more = slice.full();
        }
        Instant completeThrough = entries.isEmpty()
                ? feed.completeThrough(through).orElse(Instant.EPOCH)
                : entries.get(entries.size() - 1).recordedAt().minus(DECISION_LIFETIME);
        return new FeedPage(after, through, entries, more, readAt, completeThrough);
    }

    /** Reads pages. With a backlog, the next one is read and decoded while the database writes this one. */
    public static final class Reader {
        private final Feed feed;
        private FeedPosition aheadOf = FeedPosition.START;
        private @Nullable CompletableFuture<FeedPage> ahead;

        public Reader(Feed feed) {
            this.feed = feed;
        }

        /** Throws {@link Feed.Diverged} if the store no longer holds the entry at the place. */
        public FeedPage after(FeedPosition place) {
            // If reading ahead failed, the page is read again here, so that the failure is this thread's own.
            FeedPage early = ahead != null && aheadOf.equals(place)
                    ? ahead.exceptionally(failure -> null).join()
                    : null;
            ahead = null;
            FeedPage page = early == null ? read(feed, place) : early;
            if (page.full()) {
                aheadOf = page.through();
                ahead = CompletableFuture.supplyAsync(
                        () -> read(feed, page.through()), task -> new Thread(task, "query-tables-ahead").start());
            }
            return page;
        }
    }
}
