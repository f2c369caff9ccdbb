package creditledger.query.projection;

import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.axonframework.common.stream.BlockingStream;
import org.axonframework.eventhandling.GenericEventMessage;
import org.axonframework.eventhandling.GenericTrackedEventMessage;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.jspecify.annotations.Nullable;

/** The feed as a stream of pages, each read when {@link Pace} says so. */
final class FeedStream implements BlockingStream<TrackedEventMessage<?>> {
    private final Feed feed;
    private final Pace pace;
    private FeedPosition place;
    private @Nullable CompletableFuture<FeedPage> ahead;
    private @Nullable TrackedEventMessage<?> next;

    FeedStream(Feed feed, Pace pace, FeedPosition place) {
        this.feed = feed;
        this.pace = pace;
        this.place = place;
    }

    /** Reads nothing, because the processor peeks before it has written the page that it holds. */
    @Override
    public Optional<TrackedEventMessage<?>> peek() {
        return Optional.ofNullable(next);
    }

    @Override
    public boolean hasNextAvailable(int timeout, TimeUnit unit) throws InterruptedException {
        if (next == null && timeout > 0 && pace.awaitTurn(unit.toNanos(timeout))) {
            FeedPage page = read();
            pace.pageRead(page);
            place = page.through();
            next = new GenericTrackedEventMessage<>(new FeedToken(place), new GenericEventMessage<>(page));
        }
        return next != null;
    }

    /** With a backlog, the next page is read and folded while the database writes this one. */
    private FeedPage read() {
        FeedPage page = ahead == null ? FeedPage.read(feed, place) : ahead.join();
        ahead = page.full()
                ? CompletableFuture.supplyAsync(
                        () -> FeedPage.read(feed, page.through()),
                        task -> new Thread(task, "query-tables-ahead").start())
                : null;
        return page;
    }

    @Override
    public TrackedEventMessage<?> nextAvailable() throws InterruptedException {
        while (next == null) {
            hasNextAvailable(1, TimeUnit.SECONDS);
        }
        TrackedEventMessage<?> message = next;
        next = null;
        return message;
    }

    @Override
    public void close() {
        ahead = null;
        next = null;
    }
}
