package creditledger.command.account;

import creditledger.api.region.LotId;
import creditledger.api.value.Allocation;
import creditledger.api.value.Grant;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Builds the postings that several rules share. */
final class Postings {
    private Postings() {}

    static List<Posting> of(Move move, List<Allocation> credits) {
        List<Posting> postings = new ArrayList<>(credits.size() + 1);
        credits.forEach(part -> postings.add(Posting.of(move, part)));
        return postings;
    }

    /** One posting, or none if the amount is not above 0. */
    static List<Posting> ifAny(Move move, String grantId, long amount) {
        return amount > 0 ? List.of(new Posting(move, grantId, amount)) : List.of();
    }

    /** Credits that leave a hold or a budget unspent go back to their grant, and are forfeited if it has ended by then. */
    static List<Posting> givingBack(Move unpinning, List<Allocation> credits, LiveGrants grants, Instant time) {
        List<Posting> postings = new ArrayList<>(credits.size());
        credits.forEach(part ->
                giveBack(postings, unpinning, part, grants.get(part.grantId()).terms(), time));
        return postings;
    }

    /** Unpins credits. A region does not forfeit those of a lot that it has ended: they go home. */
    static void giveBack(List<Posting> postings, Move unpinning, Allocation part, Grant grant, Instant time) {
        postings.add(Posting.of(unpinning, part));
        switch (grant.statusAt(time)) {
            case ACTIVE -> {}
            case EXPIRED -> postings.add(Posting.of(Move.EXPIRE, part));
            case REVOKED -> postings.add(Posting.of(LotId.of(grant.id()) == null ? Move.REVOKE : Move.RETURN, part));
        }
    }
}
