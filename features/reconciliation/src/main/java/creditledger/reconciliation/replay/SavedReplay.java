package creditledger.reconciliation.replay;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a replay knows after one entry of an account, so that another can go on from there.
 *
 * @param position the entry's position in the feed
 * @param snapshot the fingerprint of the account's snapshot, if it has one that was found sound
 */
public record SavedReplay(
        AccountFold.Saved fold,
        List<Outcomes.Suspect> suspects,
        long position,
        int liveItems,
        @Nullable Long snapshot) {

    public long sequence() {
        return fold.state().sequence();
    }

    public String hash() {
        return fold.state().hash();
    }

    public Instant recordedAt() {
        return fold.state().recordedAt();
    }

    SavedReplay withSnapshot(@Nullable Long fingerprint) {
        return new SavedReplay(fold, suspects, position, liveItems, fingerprint);
    }
}
