package creditledger.api.value;

/** The ways in which a credit can move, each with what one credit does to the totals. */
@SuppressWarnings("ImmutableEnumChecker") // Balance is a record of numbers.
public enum Move implements Coded {
    // available, reserved, granted, captured, released, refunded, expired, revoked
    GRANT(new Balance(1, 0, 1, 0, 0, 0, 0, 0)),
    HOLD(new Balance(-1, 1, 0, 0, 0, 0, 0, 0)),
    CAPTURE(new Balance(0, -1, 0, 1, 0, 0, 0, 0)),
    /** Captured without having been held. */
    CHARGE(new Balance(-1, 0, 0, 1, 0, 0, 0, 0)),
    RELEASE(new Balance(1, -1, 0, 0, 1, 0, 0, 0)),
    REFUND(new Balance(1, 0, 0, 0, 0, 1, 0, 0)),
    EXPIRE(new Balance(-1, 0, 0, 0, 0, 0, 1, 0)),
    REVOKE(new Balance(-1, 0, 0, 0, 0, 0, 0, 1)),
    /** Refunded credits leave their expired grant... */
    REISSUE_OUT(new Balance(-1, 0, 0, 0, 0, 0, 0, 0)),
    /** ...and arrive in the grant that the refund makes. */
    REISSUE_IN(new Balance(1, 0, 0, 0, 0, 0, 0, 0)),

    // Then budgeted, debt, received, returned. The last two moves are a region's, and the others its home's.
    BUDGET(new Balance(-1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0)),
    UNBUDGET(new Balance(1, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0)),
    /** A region spent a budgeted credit... */
    SETTLE(new Balance(0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0)),
    /** ...or refunded one into its budget. */
    UNSETTLE(new Balance(0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0)),
    /** A region spent a credit that no grant covers... */
    OVERDRAW(new Balance(0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0)),
    /** ...or refunded one before it was repaid. */
    FORGIVE(new Balance(0, 0, 0, 0, 0, 1, 0, 0, 0, -1, 0, 0)),
    REPAY(new Balance(-1, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0)),
    RECEIVE(new Balance(1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0)),
    RETURN(new Balance(-1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1));

    private final Balance effect;

    Move(Balance effect) {
        this.effect = effect;
    }

    public Balance effect() {
        return effect;
    }

    /** False for the moves of debt alone, whose postings name {@link Ids#DEBT}. */
    public boolean ofAGrant() {
        return this != OVERDRAW && this != FORGIVE;
    }
}
