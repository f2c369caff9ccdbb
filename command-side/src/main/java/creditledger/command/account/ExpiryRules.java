package creditledger.command.account;

import static java.util.Objects.requireNonNull;

import creditledger.api.event.AccountEvent;
import creditledger.api.event.GrantEvent.GrantExpired;
import creditledger.api.event.OperationEvent.ReservationExpired;
import creditledger.api.value.Grant;
import creditledger.api.value.Move;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Posting;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the passing of time does. */
final class ExpiryRules {
    private ExpiryRules() {}

    /**
     * The earliest expiry that is due, a grant before a hold at the same instant. It is judged as of its own deadline,
     * so the result does not depend on how late it is recorded. Once none is left, credits that have become
     * available repay any debt.
     */
    static @Nullable AccountEvent nextDue(AccountState state, Instant now) {
        Instant deadline = state.nextDeadline();
        if (deadline == null || deadline.isAfter(now)) {
            return DebtRules.repayment(state);
        }
        Grant grant = state.grants().nextToExpire();
        if (grant != null && deadline.equals(grant.expiresAt())) {
            long free = state.grants().free(grant.id());
            return new GrantExpired(grant, List.of(new Posting(Move.EXPIRE, grant.id(), free)));
        }
        Hold hold = requireNonNull(state.openHolds().nextToExpire());
        return new ReservationExpired(
                hold.endedAs(OperationStatus.EXPIRED),
                Postings.givingBack(Move.RELEASE, hold.pinned().toList(), state.grants(), deadline));
    }
}
