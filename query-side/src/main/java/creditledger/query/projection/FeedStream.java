package creditledger.query.projection;

import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.axonframework.common.stream.BlockingStream;
import org.axonframework.eventhandling.GenericEventMessage;
import org.axonframework.eventhandling.GenericTrackedEventMessage;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.jspecify.annotations.Nullable;

/**
 * The feed as a stream of pages, each read when {@link Pace} says so. A page starts where the tables stand and not at
 * the processor's token, because a rebuild may have replaced them.
 */
final class FeedStream implements BlockingStream<TrackedEventMessage<?>> {
    private final PageReader pages;
    private final Pace pace;
    private final Supplier<FeedPosition> place;

    private @Nullable TrackedEventMessage<?> next;

    FeedStream(Feed feed, Pace pace, Supplier<FeedPosition> place) {
        this.pages = new PageReader(feed);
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
            FeedPage page = pages.after(place.get());
            pace.pageRead(page);

            next = new GenericTrackedEventMessage<>(new FeedToken(page.through()), new GenericEventMessage<>(page));
        }
        return next != null;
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

        next = null;
    }
}
