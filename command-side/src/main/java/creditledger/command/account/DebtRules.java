package creditledger.command.account;

import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.DebtRepaid;
import creditledger.api.event.BudgetEvent.RefundSettled;
import creditledger.api.event.EntryType;
import creditledger.api.value.Ids;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Debt is paid from whatever becomes available, so an account never has both. */
final class DebtRules {
    private DebtRules() {}

    static @Nullable AccountEvent repayment(AccountState state) {
        long amount = Math.min(state.balance().debt(), state.balance().available());
        return amount == 0
                ? null
                : new DebtRepaid(Postings.of(Move.REPAY, state.grants().draw(amount)));
    }

    /** A refund of spending past a budget cancels debt, and for the rest gives back what last repaid some. */
    static RefundSettled refund(Situation account, String budgetId, long amount) {
        long forgiven = Math.min(amount, account.debt());
        Restitution rest =
                Restitution.of(account, account.state().regional().repaid().last(amount - forgiven));
        List<Posting> postings = new ArrayList<>(Postings.ifAny(Move.FORGIVE, Ids.DEBT, forgiven));
        postings.addAll(rest.postings());
        return new RefundSettled(EntryType.DEBT_REFUNDED, budgetId, postings, rest.reissue(), rest.restored());
    }
}
