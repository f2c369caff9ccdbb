package creditledger.command.lane;

import creditledger.api.command.Decision;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/**
 * Holds back for a moment the answer to a request that was refused outright for overload. Callers that retry at once
 * would otherwise spend on refusals the CPU that the lanes need to end the overload.
 */
final class Brake {
    private static final long LEAST_MILLIS = 250;
    private static final long SPREAD_MILLIS = 200;
    private static final long MOST_MILLIS = 1_000;

    /** Each keeps its request's buffers. Any more are refused at once. */
    private final Semaphore places = new Semaphore(1_024);

    /** The more commands were parsed in vain, the longer. */
    CompletableFuture<List<Decision>> hold(List<Decision> refusals) {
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
