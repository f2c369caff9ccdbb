package creditledger.command.account;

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

/**
 * Where refunded credits go.
 *
 * @param reissue the new grant for those whose own has expired
 * @param restored the grants that had been used up and have credits again
 */
record Restitution(List<Posting> postings, @Nullable Grant reissue, List<Grant> restored) {
    private static final Duration REISSUED_FOR = Duration.ofDays(30);

    static Restitution of(Situation account, List<Allocation> returned) {
        Map<String, Grant> grants =
                account.grants(returned.stream().map(Allocation::grantId).toList());
        List<Posting> postings = new ArrayList<>();
        Set<Grant> restored = new LinkedHashSet<>();
        long reissued = 0;
        boolean paid = false;
        for (Allocation part : returned) {
            Grant grant = requireNonNull(grants.get(part.grantId()), part.grantId());
            postings.add(Posting.of(Move.REFUND, part));
            GrantStatus status = grant.statusAt(account.now());
            if (status == GrantStatus.ACTIVE) {
                if (account.usedUp(grant)) {
                    restored.add(grant);
                }
            } else if (LotId.of(grant.id()) != null) {
                // Only the home knows what has become of the grant that a region's lot came from.
                postings.add(Posting.of(Move.RETURN, part));
            } else if (status == GrantStatus.REVOKED) {
                postings.add(Posting.of(Move.REVOKE, part));
            } else {
                postings.add(Posting.of(Move.REISSUE_OUT, part));
                reissued += part.amount();
                paid |= grant.category() == Category.PAID;
            }
        }
        Grant reissue = reissued == 0 ? null : reissue(account, reissued, paid ? Category.PAID : Category.PROMOTIONAL);
        if (reissue != null) {
            postings.add(new Posting(Move.REISSUE_IN, reissue.id(), reissued));
        }
        return new Restitution(postings, reissue, List.copyOf(restored));
    }

    private static Grant reissue(Situation account, long amount, Category category) {
        long sequence = account.nextSequence();
        return new Grant(
                Ids.refundGrant(sequence),
                sequence,
                amount,
                Grant.DEFAULT_PRIORITY,
                category,
                false,
                account.now().plus(REISSUED_FOR),
                null);
    }
}
