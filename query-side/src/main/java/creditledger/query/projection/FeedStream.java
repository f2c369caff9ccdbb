package creditledger.query.projection;

import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import java.util.Optional;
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
    private @Nullable TrackedEventMessage<?> next;

    FeedStream(Feed feed, Pace pace, FeedPosition place) {
        this.feed = feed;
        this.pace = pace;
        this.place = place;
    }

    /** Never reads ahead: a page that waited for the one before it would be older and smaller than it need be. */
    @Override
    public Optional<TrackedEventMessage<?>> peek() {
        return Optional.ofNullable(next);
    }

    @Override
    public boolean hasNextAvailable(int timeout, TimeUnit unit) throws InterruptedException {
        if (next == null && timeout > 0 && pace.awaitTurn(unit.toNanos(timeout))) {
            FeedPage page = FeedPage.read(feed, place);
            pace.pageRead(page);
            place = page.through();
            next = new GenericTrackedEventMessage<>(new FeedToken(place), new GenericEventMessage<>(page));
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
