package creditledger.notifications.webhook;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The next message of an account that an endpoint has yet to accept.
 *
 * @param revision how often an operator has moved it
 * @param attempts how often that message has failed
 */
record DeliveryCursor(
        String account,
        long sequence,
        int part,
        long revision,
        int attempts,
        @Nullable String error) {
    private static final Duration FIRST_RETRY = Duration.ofSeconds(2);
    private static final Duration LONGEST_RETRY = Duration.ofHours(4);

    boolean isPast(Message message) {
        return message.entry().sequence() == sequence && message.part() < part;
    }

    DeliveryCursor movedTo(long nextSequence, int nextPart) {
        return nextSequence == sequence && nextPart == part
                ? this
                : new DeliveryCursor(account, nextSequence, nextPart, revision, 0, null);
    }

    DeliveryCursor failed(String why) {
        return new DeliveryCursor(account, sequence, part, revision, attempts + 1, why);
    }

    /** It doubles with each failure, and is spread so that accounts that failed together do not return together. */
    long waitMillis() {
        if (attempts == 0) {
            return 0;
        }
        double wait = Math.min(FIRST_RETRY.toMillis() * Math.pow(2, attempts - 1), (double) LONGEST_RETRY.toMillis());
        return Math.round(wait * ThreadLocalRandom.current().nextDouble(0.75, 1.25));
    }
}
