package creditledger.command.account.rules;

import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import creditledger.api.value.Balance;
import creditledger.api.value.Ids;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Credits taken for an operation, a budget or a debt. Only this knows which credits may be taken, and in which order.
 *
 * @param credits the account's own in spending order, then any borrowed ones, as {@link Ids#DEBT}
 * @param shortfall what was asked for and could not be taken
 */
public record Draw(List<Allocation> credits, long amount, long borrowed, long shortfall) {
    /** Takes as much of the amount as it may. */
    static Draw upTo(DecisionContext account, long asked) {
        return take(account, asked, account.balance().frozen() ? 0 : drawable(account));
    }

    /** Hands the whole amount to the rule, or refuses. */
    static Ruling exactly(DecisionContext account, long amount, Function<Draw, Ruling> rule) {
        return allOrNothing(account, amount, drawable(account), rule);
    }

    /** The refusal of a draw that is too large. */
    static Ruling refuse(DecisionContext account) {
        return refuse(account, drawable(account));
    }

    /** Like {@link #exactly}, but it never borrows. */
    public static Ruling exactlyFromOwn(DecisionContext account, long amount, Function<Draw, Ruling> rule) {
        return allOrNothing(account, amount, account.balance().available(), rule);
    }

    /** The free credits that repay the debt, which a freeze does not stop. */
    static Draw forDebt(DecisionContext account) {
        return take(account, account.balance().debt(), account.balance().available());
    }

    public List<Posting> postings(Move move) {
        List<Posting> postings = Posting.each(move, credits);
        postings.addAll(0, Posting.ifAny(Move.BORROW, Ids.DEBT, borrowed));
        return postings;
    }

    private static long drawable(DecisionContext account) {
        Balance balance = account.balance();
        return Math.min(Limits.MAX_AMOUNT, balance.available() + Math.max(0, balance.creditLimit() - balance.debt()));
    }

    private static Ruling allOrNothing(
            DecisionContext account, long amount, long drawable, Function<Draw, Ruling> rule) {
        if (amount > 0 && account.balance().frozen()) {
            return Ruling.refuse(Refusal.ACCOUNT_FROZEN);
        }
        return amount > drawable ? refuse(account, drawable) : rule.apply(take(account, amount, drawable));
    }

    private static Ruling refuse(DecisionContext account, long drawable) {
        return new Ruling.Refused(
                Refusal.INSUFFICIENT_CREDITS, drawable == account.balance().available() ? null : drawable);
    }

    private static Draw take(DecisionContext account, long asked, long most) {
        long amount = Math.min(asked, most);
        long own = Math.min(amount, account.balance().available());
        List<Allocation> credits =
                own == 0 ? new ArrayList<>() : account.state().grants().firstFree(own);
        if (amount > own) {
            credits.add(new Allocation(Ids.DEBT, amount - own));
        }
        return new Draw(credits, amount, amount - own, asked - amount);
    }
}
