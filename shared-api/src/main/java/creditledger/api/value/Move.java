package creditledger.api.value;

import static creditledger.api.value.Balance.Bucket.AVAILABLE;
import static creditledger.api.value.Balance.Bucket.BUDGETED;
import static creditledger.api.value.Balance.Bucket.CAPTURED;
import static creditledger.api.value.Balance.Bucket.DEBT;
import static creditledger.api.value.Balance.Bucket.EXPIRED;
import static creditledger.api.value.Balance.Bucket.GRANTED;
import static creditledger.api.value.Balance.Bucket.RECEIVED;
import static creditledger.api.value.Balance.Bucket.REFUNDED;
import static creditledger.api.value.Balance.Bucket.REISSUING;
import static creditledger.api.value.Balance.Bucket.RESERVED;
import static creditledger.api.value.Balance.Bucket.RETURNED;
import static creditledger.api.value.Balance.Bucket.REVOKED;
import static creditledger.api.value.Balance.Bucket.SCHEDULED;

import creditledger.api.value.Balance.Bucket;

/** The ways in which a credit can move, each from one bucket to another. */
public enum Move implements Coded {
    GRANT(GRANTED, AVAILABLE),
    HOLD(AVAILABLE, RESERVED),
    CAPTURE(RESERVED, CAPTURED),
    CHARGE(AVAILABLE, CAPTURED),
    RELEASE(RESERVED, AVAILABLE),
    REFUND(REFUNDED, AVAILABLE),
    EXPIRE(AVAILABLE, EXPIRED),
    REVOKE(AVAILABLE, REVOKED),
    /** Refunded credits leave their expired grant. */
    REISSUE_OUT(AVAILABLE, REISSUING),
    /** Refunded credits arrive in the grant that the refund makes. */
    REISSUE_IN(REISSUING, AVAILABLE),

    BUDGET(AVAILABLE, BUDGETED),
    UNBUDGET(BUDGETED, AVAILABLE),
    /** A region spent a budgeted credit. */
    SETTLE(BUDGETED, CAPTURED),
    /** A credit that had expired turns out to have been spent in a region, and is settled next. */
    UNEXPIRE(EXPIRED, BUDGETED),
    /** A region refunded a credit into its budget. */
    UNSETTLE(REFUNDED, BUDGETED),
    /** A credit was spent that no grant covers. */
    OVERDRAW(DEBT, CAPTURED),
    /** An overdrawn credit was refunded before it was repaid. */
    FORGIVE(REFUNDED, DEBT),
    REPAY(AVAILABLE, DEBT),
    /** A budget's credit arrived in its region. */
    RECEIVE(RECEIVED, AVAILABLE),
    /** A region gave a credit back to its home. */
    RETURN(AVAILABLE, RETURNED),

    /** A draw borrows a credit, which it then holds or charges. */
    BORROW(DEBT, AVAILABLE),
    /** A borrowed credit that came back cancels debt. */
    UNBORROW(AVAILABLE, DEBT),
    /** A borrowed credit that came back after its debt was repaid is given up. */
    EXCHANGE_OUT(AVAILABLE, REISSUING),
    /** The credit that repaid a debt comes back in exchange for the borrowed one. */
    EXCHANGE_IN(REISSUING, AVAILABLE),
    /** A chargeback takes a credit that is held or spent, which is borrowed from then on. */
    CHARGE_BACK(DEBT, REVOKED),
    /** A granted credit is put aside until its grant starts. */
    SCHEDULE(AVAILABLE, SCHEDULED),
    /** A scheduled credit becomes free: at its grant's start, or to be taken back. */
    UNSCHEDULE(SCHEDULED, AVAILABLE),
    /** An allowance's credit carries over into the next period, and so uses up a place under the cap. */
    CARRY(AVAILABLE, AVAILABLE);

    private final Bucket from;
    private final Bucket to;

    Move(Bucket from, Bucket to) {
        this.from = from;
        this.to = to;
    }

    public Bucket from() {
        return from;
    }

    public Bucket to() {
        return to;
    }

    /** What one credit does to a bucket: 1, -1 or 0. */
    public int changeIn(Bucket bucket) {
        return (to == bucket ? 1 : 0) - (from == bucket ? 1 : 0);
    }

    /** Whether a credit leaves a hold uncaptured. */
    boolean releases() {
        return from == RESERVED && to != CAPTURED;
    }
}
