package creditledger.command.account.rules;

import static java.util.Objects.requireNonNull;

import creditledger.api.region.LotId;
import creditledger.api.value.Allocation;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.GrantStatus;
import creditledger.api.value.Ids;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Credits that come back to their grants, from a hold, a budget or a refund. Only this knows what becomes of them. */
public final class GiveBack {
    private static final Duration REISSUED_FOR = Duration.ofDays(30);

    private final DecisionContext account;
    private final Move move;
    private final List<Posting> postings = new ArrayList<>();
    private final Set<Grant> restored = new LinkedHashSet<>();
    private long reissued;
    private Category reissuedAs = Category.PROMOTIONAL;

    private GiveBack(DecisionContext account, Move move) {
        this.account = account;
        this.move = move;
    }

    /** The move says how the credits come back: {@code RELEASE}, {@code UNBUDGET} or {@code REFUND}. */
    public static GiveBack of(DecisionContext account, Move move, List<Allocation> credits) {
        GiveBack back = new GiveBack(account, move);
        if (!credits.isEmpty()) {
            Map<String, Grant> grants =
                    account.grants(credits.stream().map(Allocation::grantId).toList());
            credits.forEach(part -> back.toGrant(part, requireNonNull(grants.get(part.grantId()), part.grantId())));
        }
        Grant reissue = back.reissue();
        if (reissue != null) {
            back.postings.add(new Posting(Move.REISSUE_IN, reissue.id(), reissue.amount()));
        }
        return back;
    }

    private void toGrant(Allocation part, Grant grant) {
        postings.add(Posting.of(move, part));
        GrantStatus status = grant.statusAt(account.now());
        if (status == GrantStatus.ACTIVE) {
            if (account.usedUp(grant)) {
                restored.add(grant);
            }
        } else if (LotId.of(grant.id()) != null && (move == Move.REFUND || status == GrantStatus.REVOKED)) {
            // Only the home knows what has become of the grant that a region's lot came from.
            postings.add(Posting.of(Move.RETURN, part));
        } else if (status == GrantStatus.REVOKED) {
            postings.add(Posting.of(Move.REVOKE, part));
        } else if (move == Move.REFUND) {
            postings.add(Posting.of(Move.REISSUE_OUT, part));
            reissued += part.amount();
            reissuedAs = grant.category() == Category.PAID ? Category.PAID : reissuedAs;
        } else {
            postings.add(Posting.of(Move.EXPIRE, part));
        }
    }

    public List<Posting> postings() {
        return postings;
    }

    /** The new grant for refunded credits whose own has expired, if there are any. */
    public @Nullable Grant reissue() {
        long sequence = account.nextSequence();
        return reissued == 0
                ? null
                : new Grant(
                        Ids.refundGrant(sequence),
                        sequence,
                        reissued,
                        Grant.DEFAULT_PRIORITY,
                        reissuedAs,
                        false,
                        account.now().plus(REISSUED_FOR),
                        null);
    }

    /** The grants that had been used up and have credits again. */
    public List<Grant> restored() {
        return List.copyOf(restored);
    }
}
