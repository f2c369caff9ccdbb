package creditledger.query.fold;

import creditledger.api.entry.Entry;
import creditledger.api.value.Grant;
import creditledger.api.value.Posting;
import org.jspecify.annotations.Nullable;

/**
 * What a run of entries adds to a grant's free and held credits.
 *
 * @param opening the entry that made the grant, if that is in the run
 * @param revoked whether the run ended it by a revocation
 */
public record GrantChange(
        String account, String grantId, @Nullable Entry opening, long remaining, long held, boolean revoked) {

    static GrantChange none(String account, String grantId) {
        return new GrantChange(account, grantId, null, 0, 0, false);
    }

    GrantChange withTerms(Entry entry, Grant terms) {
        Entry made = terms.sequence() == entry.sequence() ? entry : opening;
        return new GrantChange(account, grantId, made, remaining, held, revoked || terms.revoked());
    }

    /** This run and the one that follows it, as one. */
    public GrantChange then(GrantChange later) {
        return new GrantChange(
                account, grantId, opening, remaining + later.remaining, held + later.held, revoked || later.revoked);
    }

    GrantChange after(Posting posting) {
        return new GrantChange(
                account,
                grantId,
                opening,
                remaining + posting.availableChange(),
                held + posting.pinnedChange(),
                revoked);
    }
}
