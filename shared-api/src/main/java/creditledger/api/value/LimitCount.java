package creditledger.api.value;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One count of a spending limit, as an entry of an operation left it.
 *
 * @param limitSequence tells the limit from an earlier one under the same id
 * @param value the value of the limit's {@code per} label that has this count, or null for the shared one
 * @param byOperation how much of {@code used} is this operation's, which is all that its release or refund can undo
 */
public record LimitCount(
        String limitId, long limitSequence, @Nullable String value, long used, long byOperation, Instant resetsAt) {

    public LimitCount after(long change, long newByOperation) {
        return new LimitCount(limitId, limitSequence, value, used + change, newByOperation, resetsAt);
    }
}
