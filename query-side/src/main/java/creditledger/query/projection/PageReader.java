package creditledger.query.projection;

import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Reads pages of the feed. With a backlog, the next one is read and folded while the database writes this one. */
final class PageReader {
    private final Feed feed;
    private FeedPosition aheadOf = FeedPosition.START;
    private @Nullable CompletableFuture<FeedPage> ahead;

    PageReader(Feed feed) {
        this.feed = feed;
    }

    FeedPage after(FeedPosition place) {
        FeedPage page = ahead != null && aheadOf.equals(place) ? ahead.join() : FeedPage.read(feed, place);
        aheadOf = page.through();
        ahead = page.full()
                ? CompletableFuture.supplyAsync(
                        () -> FeedPage.read(feed, page.through()),
                        task -> new Thread(task, "query-tables-ahead").start())
                : null;
        return page;
    }
}
