package creditledger.reconciliation.replay;

import creditledger.api.value.FindingKind;
import creditledger.store.Snapshots;
import creditledger.store.StoreScan;
import creditledger.store.StoredJson;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares an account's snapshot with the replay as that passes its sequence. */
final class SnapshotCheck {
    private final Snapshots.Snapshot stored;
    private final Books.@Nullable State stated;
    private boolean differs;

    SnapshotCheck(Snapshots.Snapshot stored) {
        this.stored = stored;
        this.stated = read(stored);
    }

    void passing(long sequence, Books books) {
        if (sequence == stored.sequence()) {
            differs = !books.state().equals(stated);
        }
    }

    /** A snapshot that is newer than the replay is left to the next run, if the store holds its entry. */
    Optional<Discrepancy> discrepancy(StoreScan store) {
        if (stated != null && !store.holds(stored.account(), stored.sequence(), stored.hash())) {
            return Optional.of(Discrepancy.brokenChain(
                    stored.account(), stored.sequence(), "was removed or replaced: a snapshot was taken at it"));
        }
        return stated == null || differs
                ? Optional.of(Discrepancy.drift(
                        FindingKind.SNAPSHOT_DRIFT,
                        stored.account(),
                        "The snapshot at entry " + stored.sequence() + " differs from a replay"))
                : Optional.empty();
    }

    /** Null unless the state can be read and agrees with its own row. */
    private static Books.@Nullable State read(Snapshots.Snapshot stored) {
        try {
            Books.State state = StoredJson.MAPPER.readValue(stored.state(), Books.State.class);
            return state.sequence() == stored.sequence() && stored.hash().equals(state.hash()) ? state : null;
        } catch (RuntimeException unreadable) {
            return null;
        }
    }
}
