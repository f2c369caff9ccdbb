package creditledger.command.account;

import creditledger.api.refusal.Refusal;
import creditledger.api.value.Balance;
import creditledger.api.value.Limits;

/** Keeps every total exact in JSON, whatever becomes of the open holds, so that a release or an expiry never fails. */
final class TotalsRule {
    private TotalsRule() {}

    static Ruling check(AccountState state, Ruling ruling) {
        if (ruling instanceof Ruling.Accepted accepted
                && !fits(state.balance().after(accepted.event().postings()))) {
            return Ruling.refuse(Refusal.LIMIT_EXCEEDED);
        }
        return ruling;
    }

    /** Refunded is at most captured, and the totals not named here are at most granted. */
    private static boolean fits(Balance after) {
        return after.granted() <= Limits.MAX_AMOUNT
                && Math.max(after.captured(), after.released()) + after.reserved() <= Limits.MAX_AMOUNT;
    }
}
