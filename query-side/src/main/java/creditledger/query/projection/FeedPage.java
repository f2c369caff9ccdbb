package creditledger.query.projection;

import creditledger.query.fold.Changes;
import creditledger.store.Feed;
import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import creditledger.store.Slice;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * The entries between two places in the feed, folded. A whole page is one Axon message, so an entry pays for no unit of
 * work of its own. An empty page says that nothing has happened.
 *
 * @param full whether more entries may have been waiting
 * @param startsOver whether all earlier pages are void
 * @param readAtNanos {@link System#nanoTime} just before the feed was read
 * @param completeThrough a time by which no entry after this page was recorded, or ever will be
 */
record FeedPage(
        FeedPosition after,
        FeedPosition through,
        Changes changes,
        boolean full,
        boolean startsOver,
        long readAtNanos,
        Instant completeThrough) {
    /** A page is bounded by its text, some 7,000 usual entries, because one entry can be a hundred times that size. */
    private static final long MOST_CHARACTERS = 2_000_000;

    private static final int ENTRIES_PER_READ = 500;

    /** No append is accepted longer than this after its entries' time: {@code ledger.decision_lifetime()}. */
    private static final Duration DECISION_LIFETIME = Duration.ofSeconds(5);

    static FeedPage read(Feed feed, FeedPosition after) {
        try {
            return read(feed, after, false);
        } catch (Feed.Diverged e) {
            return read(feed, FeedPosition.START, true);
        }
    }

    private static FeedPage read(Feed feed, FeedPosition after, boolean startsOver) {
        long readAt = System.nanoTime();
        Changes changes = new Changes();
        FeedPosition through = after;
        long characters = 0;
        boolean more = true;
        while (more && characters < MOST_CHARACTERS) {
            Slice<FeedItem> slice = feed.after(through, ENTRIES_PER_READ);
            for (FeedItem item : slice.items()) {
                changes.add(item.stored());
                characters += item.stored().payload().length();
                through = item.place();
            }
            more = slice.full();
        }
        Instant completeThrough = changes.entries().isEmpty()
                ? feed.completeThrough(through).orElse(Instant.EPOCH)
                : changes.entries()
                        .get(changes.entries().size() - 1)
                        .entry()
                        .recordedAt()
                        .minus(DECISION_LIFETIME);
        return new FeedPage(after, through, changes, more, startsOver, readAt, completeThrough);
    }

    int size() {
        return changes.entries().size();
    }

    /** For a full page, a time before which no later entry was committed. Any other is complete as of its reading. */
    Optional<Instant> completeBefore() {
        return full ? Optional.of(completeThrough) : Optional.empty();
    }
}
