package creditledger.command.account.rules;

import static java.util.Objects.requireNonNull;

import creditledger.api.event.AccountEvent;
import creditledger.api.event.GrantEvent.GrantExpired;
import creditledger.api.event.OperationEvent.ReservationExpired;
import creditledger.api.value.Move;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Posting;
import creditledger.command.account.state.Hold;
import creditledger.command.account.state.LiveGrants.LiveGrant;
import creditledger.command.account.state.Schedule.Item;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the passing of time does. */
public final class ExpiryRules {
    private ExpiryRules() {}

    /**
     * The earliest expiry that is due, a grant before a hold at the same instant. It is judged as of its own deadline,
     * so the result does not depend on how late it is recorded. Once none is left, credits that have become
     * available repay any debt.
     */
    public static @Nullable AccountEvent nextDue(DecisionContext account) {
        Item next = account.state().nextDue();
        if (next == null || next.at().isAfter(account.now())) {
            return DebtRules.repayment(account);
        }
        return switch (next.kind()) {
            case GRANT_EXPIRY -> expired(account.state().grants().get(next.id()));
            case HOLD_EXPIRY -> expired(account, requireNonNull(account.openHold(next.id())));
        };
    }

    private static GrantExpired expired(LiveGrant grant) {
        return new GrantExpired(
                grant.terms(), List.of(new Posting(Move.EXPIRE, grant.terms().id(), grant.free())));
    }

    private static ReservationExpired expired(DecisionContext account, Hold hold) {
        GiveBack back = new GiveBack(account, Move.RELEASE).add(hold.pinned().toList(), hold.deadline());
        return new ReservationExpired(hold.endedAs(OperationStatus.EXPIRED), back.postings(), back.restored());
    }
}
