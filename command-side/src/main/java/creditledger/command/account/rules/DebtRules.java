package creditledger.command.account.rules;

import creditledger.api.command.FreezeAccount;
import creditledger.api.command.SetCreditLimit;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.CreditLimitSet;
import creditledger.api.event.AccountEvent.DebtRepaid;
import creditledger.api.event.AccountEvent.FreezeChanged;
import creditledger.api.event.BudgetEvent.RefundSettled;
import creditledger.api.event.EntryType;
import creditledger.api.value.Move;
import org.jspecify.annotations.Nullable;

/** How far an account may draw, and how its debt is paid: from whatever becomes available, so it never keeps both. */
public final class DebtRules {
    private DebtRules() {}

    public static Ruling freeze(DecisionContext account, FreezeAccount command) {
        return Ruling.accept(new FreezeChanged(command.frozen()));
    }

    /** A limit below the debt only stops more borrowing. */
    public static Ruling setCreditLimit(DecisionContext account, SetCreditLimit command) {
        return Ruling.accept(new CreditLimitSet(command.amount()));
    }

    static @Nullable AccountEvent repayment(DecisionContext account) {
        Draw draw = Draw.forDebt(account);
        return draw.amount() == 0 ? null : new DebtRepaid(draw.postings(Move.REPAY));
    }

    /** A region refunded what it had spent past a budget. */
    public static RefundSettled refund(DecisionContext account, String budgetId, long amount) {
        GiveBack back = GiveBack.ofOverdraft(account, amount);
        return new RefundSettled(EntryType.DEBT_REFUNDED, budgetId, back.postings(), back.reissue(), back.restored());
    }
}
