package creditledger.command.lane;

import java.util.concurrent.Semaphore;

/**
 * Holds back for a moment a request that was refused outright for overload. Callers that retry at once would otherwise
 * spend on refusals the CPU that the lanes need to end the overload.
 */
final class Brake {
    private static final long LEAST_MILLIS = 250;
    private static final long MOST_MILLIS = 1_000;

    /** Each takes a request thread. Any more are refused at once. */
    private final Semaphore places = new Semaphore(1_024);

    /** The more commands were parsed in vain, the longer. */
    void hold(int commands) {
        if (places.tryAcquire()) {
            try {
                Thread.sleep(Math.min(MOST_MILLIS, LEAST_MILLIS + commands));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } finally {
                places.release();
            }
        }
    }
}
