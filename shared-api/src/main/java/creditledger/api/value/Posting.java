package creditledger.api.value;

import creditledger.api.value.Balance.Bucket;
import java.util.ArrayList;
import java.util.List;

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

    /** A posting for each grant's part, in a list that may be added to. */
    public static List<Posting> each(Move move, List<Allocation> credits) {
        List<Posting> postings = new ArrayList<>(credits.size() + 1);
        credits.forEach(part -> postings.add(of(move, part)));
        return postings;
    }

    /** One posting, or none if the amount is not above 0. */
    public static List<Posting> ifAny(Move move, String grantId, long amount) {
        return amount > 0 ? List.of(new Posting(move, grantId, amount)) : List.of();
    }

    public Allocation credits() {
        return new Allocation(grantId, amount);
    }

    /** The change in the credits that are free to spend. */
    public long availableChange() {
        return amount * move.changeIn(Bucket.AVAILABLE);
    }

    /** The change in the credits that holds and budgets pin. */
    public long pinnedChange() {
        return amount * (move.changeIn(Bucket.RESERVED) + move.changeIn(Bucket.BUDGETED));
    }

    /** The change in the credits that wait for their grant's start. */
    public long scheduledChange() {
        return amount * move.changeIn(Bucket.SCHEDULED);
    }

    /** False for borrowed credits and debt, which belong to no grant. */
    public boolean ofAGrant() {
        return !grantId.equals(Ids.DEBT);
    }
}
