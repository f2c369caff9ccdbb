package creditledger.command.writer;

import creditledger.api.command.Decision;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/**
 * Delays the answer to a request that was refused outright for overload. Callers that retry at once
 * would otherwise spend on refusals the CPU that the lanes need to end the overload.
 */
final class OverloadBackoff {
    private static final long LEAST_MILLIS = 250;
    private static final long SPREAD_MILLIS = 200;
    private static final long MOST_MILLIS = 1_000;

    /** Caps the delayed refusals, because each holds its request's buffers in memory. Any more are sent at once. */
    private final Semaphore places = new Semaphore(1_024);

    /** The delay grows with the number of commands, because each was parsed in vain. */
    CompletableFuture<List<Decision>> delay(List<Decision> refusals) {
        if (!places.tryAcquire()) {
            return CompletableFuture.completedFuture(refusals);
        }
        // Callers that were refused together would otherwise all come back together.
        long millis = Math.min(
                MOST_MILLIS,
                LEAST_MILLIS + refusals.size() + ThreadLocalRandom.current().nextLong(SPREAD_MILLIS));
        return new CompletableFuture<List<Decision>>()
                .completeOnTimeout(refusals, millis, TimeUnit.MILLISECONDS)
                .whenComplete((answers, failure) -> places.release());
    }
}
