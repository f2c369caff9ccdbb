package creditledger.reconciliation.replay;

import creditledger.api.value.FindingKind;
import creditledger.api.value.Times;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An account's row of {@code ledger.wake_up}, as it stood when the entry at {@code sequence} was the account's latest.
 *
 * @param dueAt null if there was no row
 */
public record WakeUp(
        String account, long sequence, @Nullable Instant dueAt) {

    /** A wake-up may come before the account's next deadline, but not after it. */
    Optional<Discrepancy> discrepancy(@Nullable Instant deadline) {
        if (deadline == null || (dueAt != null && !dueAt.isAfter(deadline))) {
            return Optional.empty();
        }
        return Optional.of(Discrepancy.drift(
                FindingKind.WAKE_UP_LOST,
                account,
                "A hold, grant or allowance falls due at " + Times.format(deadline) + ", and no timer is set for it"));
    }
}
