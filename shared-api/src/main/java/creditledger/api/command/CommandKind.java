package creditledger.api.command;

import creditledger.api.event.EntryType;
import creditledger.api.value.Coded;
import java.util.Set;

/** The kinds of keyed command, and the entries that each can make. A key is scoped to an account and one kind. */
@SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
public enum CommandKind implements Coded {
    GRANT(EntryType.GRANTED),
    AUTHORIZE(EntryType.RESERVED),
    CAPTURE(EntryType.CAPTURED),
    RELEASE(EntryType.RELEASED),
    EXTEND(EntryType.EXTENDED),
    CHARGE(EntryType.CHARGED),
    REFUND(EntryType.REFUNDED),
    REVOKE(EntryType.REVOKED),
    CHARGEBACK(EntryType.CHARGED_BACK),
    EXTEND_GRANT(EntryType.GRANT_EXTENDED),
    FREEZE(EntryType.FROZEN),
    UNFREEZE(EntryType.UNFROZEN),
    CREDIT_LIMIT(EntryType.CREDIT_LIMIT_SET),
    START_ALLOWANCE(EntryType.ALLOWANCE_STARTED),
    CHANGE_ALLOWANCE(EntryType.ALLOWANCE_CHANGED),
    END_ALLOWANCE(EntryType.ALLOWANCE_ENDED),
    SET_LIMIT(EntryType.LIMIT_SET),
    REMOVE_LIMIT(EntryType.LIMIT_REMOVED),
    USAGE(EntryType.CAPTURED, EntryType.CHARGED, EntryType.RELEASED, EntryType.OUTCOME),
    REPAIR(EntryType.CHARGED, EntryType.REFUNDED, EntryType.REPAIRED),
    OPEN_BUDGET(EntryType.BUDGETED),
    TOP_UP_BUDGET(EntryType.BUDGETED),
    CLOSE_BUDGET(EntryType.BUDGET_CLOSING),
    FORCE_BUDGET(EntryType.BUDGET_FORCED);

    private final Set<EntryType> entries;

    CommandKind(EntryType... entries) {
        this.entries = Set.of(entries);
    }

    public boolean canMake(EntryType type) {
        return type == EntryType.DECLINED || entries.contains(type);
    }
}
