package creditledger.command.account.rules;

import static java.util.Objects.requireNonNull;

import creditledger.api.event.AccountEvent;
import creditledger.api.event.OperationEvent.ReservationExpired;
import creditledger.api.value.OperationStatus;
import creditledger.command.account.state.Hold;
import creditledger.command.account.state.LiveGrants;
import creditledger.command.account.state.Schedule.Item;
import java.util.List;

/** What the passing of time does. */
public final class ExpiryRules {
    private ExpiryRules() {}

    /**
     * The events of the first thing that is due, if any is. Each is judged as of its own deadline, and credits repay
     * a debt as soon as they are free, so the result does not depend on how late it is recorded.
     */
    public static List<AccountEvent> nextDue(DecisionContext account) {
        AccountEvent repayment = DebtRules.repayment(account);
        if (repayment != null) {
            return List.of(repayment);
        }
        Item next = account.state().nextDue();
        if (next == null || next.at().isAfter(account.now())) {
            return List.of();
        }
        LiveGrants grants = account.state().grants();
        return switch (next.kind()) {
            case PERIOD_END ->
                RenewalRules.atPeriodEnd(
                        account, requireNonNull(account.state().allowances().find(next.id())), next.at());
            case GRANT_EXPIRY ->
                List.of(GrantRules.expired(grants.get(next.id()).terms(), grants.free(next.id())));
            case GRANT_START ->
                List.of(GrantRules.started(account, grants.get(next.id()).terms()));
            case HOLD_EXPIRY -> List.of(expired(account, requireNonNull(account.openHold(next.id()))));
        };
    }

    private static ReservationExpired expired(DecisionContext account, Hold hold) {
        GiveBack back = GiveBack.ofHold(account, hold, 0, hold.deadline());
        return new ReservationExpired(hold.endedAs(OperationStatus.EXPIRED), back.postings(), back.restored());
    }
}
