package creditledger.command.account.rules;

import creditledger.api.event.AccountEvent;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Balance;
import creditledger.api.value.Limits;
import creditledger.command.account.state.AccountState;

/** Keeps every total exact in JSON, whatever becomes of the open holds, so that a release or an expiry never fails. */
public final class TotalsRule {
    private TotalsRule() {}

    public static Ruling check(AccountState state, Ruling ruling) {
        if (ruling instanceof Ruling.Accepted accepted && !allows(state, accepted.event())) {
            return Ruling.refuse(Refusal.LIMIT_EXCEEDED);
        }
        return ruling;
    }

    /** Refunded is at most captured, and the other totals not named here are at most granted or received. */
    public static boolean allows(AccountState state, AccountEvent event) {
        Balance after = state.balance().after(event.postings());
        return Math.max(after.granted(), Math.max(after.debt(), after.revoked())) <= Limits.MAX_AMOUNT
                && Math.max(after.captured(), after.released()) + after.reserved() + after.budgeted()
                        <= Limits.MAX_AMOUNT;
    }
}
