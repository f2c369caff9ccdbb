package creditledger.store;

import creditledger.api.entry.Entry;

/**
 * Which jars can read which entries. A release that stores something new has a higher level, and the ledger writes at
 * that level only once every node and linked cell reads it. The first release is level 1.
 */
public final class FormatLevel {
    /** The migrations leave no database below this. */
    public static final int LOWEST = 2;

    private FormatLevel() {}

    /** The highest level that this jar reads. */
    public static int highest() {
        return 2;
    }

    /**
     * The level that an entry's reader needs. A new type gets a case of its own, with the next release's level. So does
     * a type with a new field, and its case gives that level only for the entries that use the field.
     */
    static int of(Entry entry) {
        return switch (entry.event().type()) {
            case GRANTED,
                    RESERVED,
                    EXTENDED,
                    CAPTURED,
                    CHARGED,
                    RELEASED,
                    REFUNDED,
                    REVOKED,
                    RESERVATION_EXPIRED,
                    GRANT_EXPIRED,
                    DECLINED,
                    OUTCOME,
                    REPAIRED,
                    CHARGED_BACK,
                    GRANT_EXTENDED,
                    GRANT_STARTED,
                    FROZEN,
                    UNFROZEN,
                    CREDIT_LIMIT_SET,
                    ALLOWANCE_STARTED,
                    ALLOWANCE_CHANGED,
                    ALLOWANCE_ENDED,
                    ALLOWANCE_EXPIRED,
                    LIMIT_SET,
                    LIMIT_REMOVED,
                    BUDGETED,
                    BUDGET_CLOSING,
                    BUDGET_FORCED,
                    SETTLED,
                    BUDGET_REFUNDED,
                    DEBT_REFUNDED,
                    DEBT_REPAID,
                    BUDGET_ADOPTED,
                    BUDGET_RECEIVED,
                    BUDGET_RETURNED,
                    BUDGET_RECOVERED,
                    BUDGET_CLOSED -> 2;
        };
    }
}
