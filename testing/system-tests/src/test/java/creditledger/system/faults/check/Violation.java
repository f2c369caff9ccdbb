package creditledger.system.faults.check;

/** A promise that was broken, and where. */
public record Violation(Promise promise, String where) {
    /** What the checker requires. */
    public enum Promise {
        ACKNOWLEDGED_IS_STORED,
        STORED_ONCE,
        STORED_WAS_ASKED_FOR,
        REPLAYS_ARE_IDENTICAL,
        NO_SERVER_ERROR,
        NO_OVERSPEND,
        BALANCE_IS_THE_SUM,
        GRANTED_ONCE,
        BILLED_ONCE,
        REFUNDED_ONCE,
        HOLD_ENDS_ONCE,
        TIMES_ARE_TRUE,
        READS_ARE_AS_FRESH_AS_THEY_SAY,
        TABLES_EQUAL_THE_LEDGER,
        WRITES_RESUME,
        TAKEN_BACK_ONCE,
        FROZEN_DRAWS_NOTHING,
        DEBT_WITHIN_THE_LIMIT,
        GRANTS_KEEP_THEIR_TIMES,
        ONE_GRANT_A_PERIOD,
        ALL_OR_NOTHING,
        LABELS_ARE_KEPT,
        RESTRICTIONS_HOLD,
        LIMITS_HOLD
    }
}
