package creditledger.command.account.rules;

import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.List;
import java.util.function.Function;

/**
 * Credits taken for an operation, a budget or a debt. Only this knows which credits there are to take, and their order.
 *
 * @param shortfall what was asked for and could not be taken
 */
public record Draw(List<Allocation> credits, long amount, long shortfall) {
    /** Takes as much of the amount as there is. */
    public static Draw upTo(DecisionContext account, long asked) {
        long amount = Math.min(asked, account.state().balance().available());
        return new Draw(amount == 0 ? List.of() : account.state().grants().firstFree(amount), amount, asked - amount);
    }

    /** Hands the whole amount to the rule, or refuses. */
    public static Ruling exactly(DecisionContext account, long amount, Function<Draw, Ruling> rule) {
        return amount > account.state().balance().available()
                ? Ruling.refuse(Refusal.INSUFFICIENT_CREDITS)
                : rule.apply(upTo(account, amount));
    }

    public List<Posting> postings(Move move) {
        return Posting.each(move, credits);
    }
}
