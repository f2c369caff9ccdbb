package creditledger.api.value;

/** One movement of one grant's credits. Every total of an account or a grant is a sum of postings. */
public record Posting(Move move, String grantId, long amount) {
    public Posting {
        if (amount <= 0) {
            throw new IllegalArgumentException("A posting moves at least one credit, not " + amount);
        }
    }

    public static Posting of(Move move, Allocation credits) {
        return new Posting(move, credits.grantId(), credits.amount());
    }

    public Allocation credits() {
        return new Allocation(grantId, amount);
    }

    /** The change in the credits that are free to spend. */
    public long availableChange() {
        return amount * move.effect().available();
    }

    /** The change in the credits that holds and budgets pin. */
    public long pinnedChange() {
        return amount * (move.effect().reserved() + move.effect().budgeted());
    }
}
