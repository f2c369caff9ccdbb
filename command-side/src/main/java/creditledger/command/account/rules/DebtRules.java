package creditledger.command.account.rules;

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
public final class DebtRules {
    private DebtRules() {}

    static @Nullable AccountEvent repayment(DecisionContext account) {
        Draw draw = Draw.upTo(account, account.debt());
        return draw.amount() == 0 ? null : new DebtRepaid(draw.postings(Move.REPAY));
    }

    /** A refund of spending past a budget cancels debt, and for the rest gives back what last repaid some. */
    public static RefundSettled refund(DecisionContext account, String budgetId, long amount) {
        long forgiven = Math.min(amount, account.debt());
        GiveBack rest = GiveBack.of(
                account, Move.REFUND, account.state().regions().repaid().last(amount - forgiven));
        List<Posting> postings = new ArrayList<>(Posting.ifAny(Move.FORGIVE, Ids.DEBT, forgiven));
        postings.addAll(rest.postings());
        return new RefundSettled(EntryType.DEBT_REFUNDED, budgetId, postings, rest.reissue(), rest.restored());
    }
}
