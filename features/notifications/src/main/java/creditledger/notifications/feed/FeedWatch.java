package creditledger.notifications.feed;

import creditledger.store.Chore;
import creditledger.store.CommitSignal;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/** Ends the feed's long polls. While there are none, it reads nothing. */
@Component
final class FeedWatch extends Chore {
    private record Watcher(FeedPosition place, CompletableFuture<Boolean> moved) {}

    private final Set<Watcher> watchers = ConcurrentHashMap.newKeySet();
    private final Feed feed;

    FeedWatch(Feed feed, CommitSignal commits) {
        super("feed-watch", Duration.ofMillis(20), Duration.ofSeconds(1));
        this.feed = feed;
        commits.subscribe(() -> {
            if (!watchers.isEmpty()) {
                wake();
            }
        });
    }

    /** Completes with true once the feed no longer ends at the place, or with false when the wait is over. */
    CompletableFuture<Boolean> awaitEntryAfter(FeedPosition place, Duration wait) {
        Watcher watcher = new Watcher(place, new CompletableFuture<>());
        watchers.add(watcher);
        wake();
        return watcher.moved()
                .completeOnTimeout(false, isRunning() ? wait.toMillis() : 0, TimeUnit.MILLISECONDS)
                .whenComplete((moved, failure) -> watchers.remove(watcher));
    }

    @Override
    protected boolean work() {
        List<Watcher> round = List.copyOf(watchers);
        if (!round.isEmpty()) {
            FeedPosition end = feed.end();
            round.stream()
                    .filter(watcher -> !watcher.place().equals(end))
                    .forEach(watcher -> watcher.moved().complete(true));
        }
        return false;
    }

    /** Runs before the web server drains, which would otherwise wait for every long poll. */
    @Override
    protected void finish() {
        watchers.forEach(watcher -> watcher.moved().complete(false));
    }
}
