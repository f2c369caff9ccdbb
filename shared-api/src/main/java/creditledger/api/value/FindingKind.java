package creditledger.api.value;

import org.jspecify.annotations.Nullable;

/** What a reconciliation can find. */
public enum FindingKind implements Coded {
    PROJECTION_DRIFT,
    SNAPSHOT_DRIFT,
    BROKEN_CHAIN,
    CHARGED_BUT_FAILED,
    ORPHANED_CHARGE,
    COMPLETED_BUT_UNBILLED,
    UNKNOWN_RESERVATION,
    BUDGET_MISMATCH,
    BUDGET_UNCONFIRMED,
    ENTRIES_LOST,
    BILLED_TWICE,
    WAKE_UP_LOST;

    /** How an operation's credits disagree with what its worker reported, if they do. An orphan may still be young. */
    public static @Nullable FindingKind of(Operation operation) {
        if (operation.outcome() == null) {
            return null;
        }
        boolean paid = operation.captured() > operation.refunded();
        return switch (operation.outcome()) {
            case FAILED -> paid ? CHARGED_BUT_FAILED : null;
            case STARTED -> paid && operation.expiresAt() == null ? ORPHANED_CHARGE : null;
            case COMPLETED -> leftUnbilled(operation) ? COMPLETED_BUT_UNBILLED : null;
        };
    }

    /** A completion with no time is older than the rule that makes one after a release a finding. */
    private static boolean leftUnbilled(Operation completed) {
        return completed.status() == OperationStatus.RELEASED
                ? completed.outcomeAt() != null
                : completed.status() == OperationStatus.EXPIRED && completed.captured() == 0;
    }

    public boolean repairable() {
        return this != BROKEN_CHAIN
                && this != ENTRIES_LOST
                && this != UNKNOWN_RESERVATION
                && this != BUDGET_MISMATCH
                && this != BUDGET_UNCONFIRMED;
    }

    /** Whether something derived from the ledger is wrong, while the ledger is right. */
    public boolean drift() {
        return this == PROJECTION_DRIFT || this == SNAPSHOT_DRIFT || this == WAKE_UP_LOST;
    }
}
