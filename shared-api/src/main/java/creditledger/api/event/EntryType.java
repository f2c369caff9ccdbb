package creditledger.api.event;

import creditledger.api.value.Coded;
import creditledger.api.value.Move;
import java.util.Set;

/** The kinds of entry, each with the moves that make up its {@code amount}. */
@SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
public enum EntryType implements Coded {
    GRANTED(Move.GRANT),
    RESERVED(Move.HOLD),
    EXTENDED(Move.HOLD),
    CAPTURED(Move.CAPTURE, Move.CHARGE),
    CHARGED(Move.CHARGE),
    RELEASED(Move.RELEASE),
    REFUNDED(Move.REFUND, Move.REISSUE_OUT, Move.REISSUE_IN, Move.EXCHANGE_OUT, Move.EXCHANGE_IN),
    REVOKED(Move.REVOKE),
    RESERVATION_EXPIRED(Move.RELEASE),
    GRANT_EXPIRED(Move.EXPIRE),
    DECLINED,
    OUTCOME,
    REPAIRED,
    CHARGED_BACK(Move.REVOKE, Move.CHARGE_BACK),
    GRANT_EXTENDED(Move.CARRY),
    GRANT_STARTED(Move.UNSCHEDULE),
    FROZEN,
    UNFROZEN,
    CREDIT_LIMIT_SET,
    ALLOWANCE_STARTED(Move.GRANT),
    ALLOWANCE_CHANGED,
    ALLOWANCE_ENDED,
    ALLOWANCE_EXPIRED,
    LIMIT_SET,
    LIMIT_REMOVED,
    // At the home of a budget.
    BUDGETED(Move.BUDGET),
    BUDGET_CLOSING,
    BUDGET_FORCED(Move.UNBUDGET),
    SETTLED(Move.SETTLE, Move.OVERDRAW),
    BUDGET_REFUNDED(Move.REFUND, Move.REISSUE_OUT, Move.REISSUE_IN, Move.EXCHANGE_OUT, Move.EXCHANGE_IN),
    DEBT_REFUNDED(Move.FORGIVE, Move.REFUND, Move.REISSUE_OUT, Move.REISSUE_IN, Move.EXCHANGE_OUT, Move.EXCHANGE_IN),
    DEBT_REPAID(Move.REPAY),
    BUDGET_ADOPTED(Move.BUDGET),
    // In its region.
    BUDGET_RECEIVED(Move.RECEIVE),
    BUDGET_RETURNED(Move.RETURN),
    BUDGET_RECOVERED(Move.CHARGE, Move.SETTLE),
    BUDGET_CLOSED;

    private final Set<Move> principal;

    EntryType(Move... principal) {
        this.principal = Set.of(principal);
    }

    /** Whether the move is what this kind of entry is about, rather than a consequence of it. */
    public boolean isAbout(Move move) {
        return principal.contains(move);
    }
}
