package creditledger.query.projection;

import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.axonframework.common.stream.BlockingStream;
import org.axonframework.eventhandling.GenericEventMessage;
import org.axonframework.eventhandling.GenericTrackedEventMessage;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The feed as a stream of pages, each read when the {@link PageSchedule} says so. A page starts where the tables stand
 * and not at the processor's token, because a rebuild may have replaced them. Outdated tables get no pages.
 */
final class FeedStream implements BlockingStream<TrackedEventMessage<?>> {
    private static final Logger LOG = LoggerFactory.getLogger(FeedStream.class);

    private final QueryDatabase database;
    private final FeedPage.Reader pages;
    private final PageSchedule schedule;
    private @Nullable TrackedEventMessage<?> next;

    FeedStream(QueryDatabase database, Feed feed, PageSchedule schedule) {
        this.database = database;
        this.pages = new FeedPage.Reader(feed);
        this.schedule = schedule;
    }

    /** Reads nothing, because the processor peeks before it has written the page that it holds. */
    @Override
    public Optional<TrackedEventMessage<?>> peek() {
        return Optional.ofNullable(next);
    }

    @Override
    public boolean hasNextAvailable(int timeout, TimeUnit unit) throws InterruptedException {
        if (next == null && timeout > 0 && schedule.awaitTurn(unit.toNanos(timeout))) {
            Progress progress = Progress.of(database);
            if (progress.outdated()) {
                schedule.nothingToRead();
            } else {
                readAfter(progress.place());
            }
        }
        return next != null;
    }

    private void readAfter(FeedPosition place) {
        try {
            FeedPage page = pages.after(place);
            schedule.pageRead(page);
            next = new GenericTrackedEventMessage<>(new FeedToken(page.through()), new GenericEventMessage<>(page));
        } catch (Feed.Diverged e) {
            // The rows stay, as evidence. The rebuild that follows reports what is lost before it replaces them.
            LOG.error("The event store has lost entries that the query tables hold. The tables will be rebuilt");
            database.sql().update("update projection.progress set outdated = true where hash = ?", place.hash());
        }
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
