package creditledger.api.command;

import creditledger.api.value.Coded;

/** The kinds of command. An idempotency key is scoped to an account and one of these. */
public enum CommandKind implements Coded {
    GRANT,
    AUTHORIZE,
    CAPTURE,
    RELEASE,
    EXTEND,
    CHARGE,
    REFUND,
    REVOKE,
    USAGE,
    REPAIR,
    OPEN_BUDGET,
    TOP_UP_BUDGET,
    CLOSE_BUDGET,
    FORCE_BUDGET
}
