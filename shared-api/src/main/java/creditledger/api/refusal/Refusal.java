package creditledger.api.refusal;

import creditledger.api.value.Coded;

/** Every way to be refused. When several apply, the first one listed wins. */
public enum Refusal implements Coded {
    UNAUTHENTICATED(401, "The request has no valid credential"),
    FORBIDDEN(403, "The credential does not allow this"),
    NOT_FOUND(404, "There is nothing at this path"),
    METHOD_NOT_ALLOWED(405, "The path does not take this method"),
    TOO_LARGE(413, "The request is too large"),
    INVALID_REQUEST(400, "The request is not valid"),
    IDEMPOTENCY_KEY_MISSING(400, "The request needs an Idempotency-Key"),
    WRONG_CELL(421, "The account lives in another cell"),
    IDEMPOTENCY_KEY_REUSED(422, "The key was already used for another request"),
    OPERATION_NOT_FOUND(404, "The account has no such operation"),
    GRANT_NOT_FOUND(404, "The account has no such grant"),
    BUDGET_NOT_FOUND(404, "The account has no such budget"),
    ALLOWANCE_NOT_FOUND(404, "The account has no such allowance"),
    LIMIT_NOT_FOUND(404, "The account has no such spending limit"),
    BUDGET_MISMATCH(422, "The budget cannot follow from the copy that this cell has"),
    OPERATION_EXISTS(409, "The operation id is already used"),
    GRANT_ENDED(409, "The grant has expired or was revoked"),
    ALREADY_EXPIRED(409, "The grant's expiry has already passed"),
    CHARGEBACK_EXCEEDS_GRANT(409, "The chargeback is more than is left of the grant to take back"),
    ALLOWANCE_ENDED(409, "The allowance has ended, or is in its last period"),
    LIMITS_AND_BUDGETS(409, "An account cannot have both a spending limit and an open budget"),
    BUDGET_CLOSED(409, "The budget is closed, or is being closed"),
    RESERVATION_SUPERSEDED(409, "The id has a later reservation than the one named"),
    RESERVATION_CAPTURED(409, "The operation was already captured"),
    RESERVATION_RELEASED(409, "The reservation was already released"),
    RESERVATION_EXPIRED(409, "The reservation has expired"),
    CAPTURE_EXCEEDS_RESERVATION(409, "The capture is more than the reservation holds"),
    APPROVAL_ALREADY_USED(409, "The approval was already used for this operation"),
    REFUND_EXCEEDS_CAPTURE(409, "The refund is more than was captured and not yet refunded"),
    ACCOUNT_FROZEN(409, "The account is frozen"),
    INSUFFICIENT_CREDITS(402, "The account has too few credits available"),
    LIMIT_REACHED(402, "A spending limit leaves too little"),
    LIMIT_EXCEEDED(409, "The account would pass a limit on its totals, open reservations or grants"),
    NOT_APPLIED(424, "Another item of the atomic batch was refused"),
    CURSOR_DIVERGED(410, "The ledger no longer holds the entry that the cursor names"),
    ACCOUNT_BUSY(429, "The account has too many requests waiting"),
    TOO_MANY_REQUESTS(429, "The credential or the node has too many requests waiting"),
    UNAVAILABLE(503, "The ledger cannot answer now"),
    INTERNAL_ERROR(500, "The ledger failed to handle the request");

    private final int status;
    private final String title;

    Refusal(int status, String title) {
        this.status = status;
        this.title = title;
    }

    public int status() {
        return status;
    }

    public String title() {
        return title;
    }

    /** Whether this is a decision, which is written as a declined entry and replayed like any other. */
    public boolean remembered() {
        return status == 402 || status == 409;
    }

    /** Whether the same request may succeed a moment later. */
    public boolean temporary() {
        return this == ACCOUNT_BUSY || this == TOO_MANY_REQUESTS || this == UNAVAILABLE;
    }
}
