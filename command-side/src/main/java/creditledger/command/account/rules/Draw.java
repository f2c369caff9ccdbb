package creditledger.command.account.rules;

import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.refusal.LimitReached;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import creditledger.api.value.Balance;
import creditledger.api.value.Ids;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Credits taken for an operation, a budget or a debt. Only this knows which credits may be taken, and in which order.
 *
 * @param credits the account's own in spending order, then any borrowed ones, as {@link Ids#DEBT}
 * @param shortfall what was asked for and could not be taken
 */
public record Draw(List<Allocation> credits, long amount, long borrowed, long shortfall) {
    /** No restriction matches these, so budgets and debts take only unrestricted credits. */
    private static final Map<String, String> NO_LABELS = Map.of();

    private static final Draw NOTHING = new Draw(List.of(), 0, 0, 0);

    /** Takes as much of the amount as an operation with these labels may. */
    static Draw upTo(DecisionContext account, Map<String, String> labels, long asked) {
        if (asked == 0) {
            return NOTHING;
        }
        long most = within(LimitRules.tightest(account, labels), fundsFor(account, labels));
        return take(account, labels, asked, account.balance().frozen() ? 0 : most);
    }

    /** Hands the whole amount to the rule, or refuses. */
    static Ruling exactly(
            DecisionContext account, Map<String, String> labels, long amount, Function<Draw, Ruling> rule) {
        Ruling refusal = refusal(account, amount, fundsFor(account, labels), LimitRules.tightest(account, labels));
        return refusal != null ? refusal : rule.apply(take(account, labels, amount, amount));
    }

    /** The same for a budget, which never borrows. */
    public static Ruling exactlyFromOwn(DecisionContext account, long amount, Function<Draw, Ruling> rule) {
        Ruling refusal = refusal(account, amount, freeFor(account, NO_LABELS), null);
        return refusal != null ? refusal : rule.apply(take(account, NO_LABELS, amount, amount));
    }

    /** The free credits that repay the debt, which neither a freeze nor a spending limit stops. */
    static Draw forDebt(DecisionContext account) {
        long debt = account.balance().debt();
        return debt == 0 ? NOTHING : take(account, NO_LABELS, debt, freeFor(account, NO_LABELS));
    }

    /** Repeats a decline for funds or a limit once its atomic batch is undone, with what can be drawn now. */
    static Ruling refuseAgain(
            DecisionContext account, Map<String, String> labels, boolean borrows, CommandDeclined decline) {
        LimitReached limit = LimitRules.tightest(account, labels);
        long most = within(limit, borrows ? fundsFor(account, labels) : freeFor(account, labels));
        return refused(
                account, decline.code(), most, decline.limit() == null || limit == null ? decline.limit() : limit);
    }

    /** All the free credits that a budget could have taken, frozen or not. */
    public static Draw forAdoption(DecisionContext account) {
        return take(account, NO_LABELS, Limits.MAX_AMOUNT, freeFor(account, NO_LABELS));
    }

    public List<Posting> postings(Move move) {
        List<Posting> postings = Posting.each(move, credits);
        postings.addAll(0, Posting.ifAny(Move.BORROW, Ids.DEBT, borrowed));
        return postings;
    }

    private static @Nullable Ruling refusal(
            DecisionContext account, long amount, long funds, @Nullable LimitReached limit) {
        if (amount > 0 && account.balance().frozen()) {
            return Ruling.refuse(Refusal.ACCOUNT_FROZEN);
        }
        long most = within(limit, funds);

        if (amount > funds) {
            return refused(account, Refusal.INSUFFICIENT_CREDITS, most, null);
        }
        return amount > most ? refused(account, Refusal.LIMIT_REACHED, most, limit) : null;
    }

    private static Ruling refused(DecisionContext account, Refusal code, long drawable, @Nullable LimitReached limit) {
        return new Ruling.Refused(code, drawable == account.balance().available() ? null : drawable, limit);
    }

    private static long within(@Nullable LimitReached limit, long funds) {
        return limit == null ? funds : Math.min(funds, limit.remaining());
    }

    /** The free credits that the operation may use, and what may still be borrowed. */
    private static long fundsFor(DecisionContext account, Map<String, String> labels) {
        Balance balance = account.balance();
        return Math.min(
                Limits.MAX_AMOUNT, freeFor(account, labels) + Math.max(0, balance.creditLimit() - balance.debt()));
    }

    private static long freeFor(DecisionContext account, Map<String, String> labels) {
        return account.state().grants().queues().freeFor(labels);
    }

    private static Draw take(DecisionContext account, Map<String, String> labels, long asked, long most) {
        long amount = Math.min(asked, most);
        long own = Math.min(amount, freeFor(account, labels));
        List<Allocation> credits = account.state().grants().queues().firstFor(labels, own);
        if (amount > own) {
            credits.add(new Allocation(Ids.DEBT, amount - own));
        }
        return new Draw(credits, amount, amount - own, asked - amount);
    }
}
