package creditledger.command.account;

import creditledger.api.value.Allocation;
import creditledger.api.value.GrantStatus;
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

    /** Credits that leave a hold uncaptured go back to their grant, and are forfeited if it has ended by then. */
    static List<Posting> releasing(List<Allocation> credits, LiveGrants grants, Instant time) {
        List<Posting> postings = new ArrayList<>(credits.size());
        for (Allocation part : credits) {
            postings.add(Posting.of(Move.RELEASE, part));
            GrantStatus status = grants.get(part.grantId()).terms().statusAt(time);
            if (status != GrantStatus.ACTIVE) {
                postings.add(Posting.of(status == GrantStatus.REVOKED ? Move.REVOKE : Move.EXPIRE, part));
            }
        }
        return postings;
    }
}
