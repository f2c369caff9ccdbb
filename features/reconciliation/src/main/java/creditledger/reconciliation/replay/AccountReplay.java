package creditledger.reconciliation.replay;

import creditledger.api.entry.Entry;
import creditledger.api.value.FindingKind;
import creditledger.store.Probe;
import creditledger.store.ScannedEntry;
import creditledger.store.Snapshots;
import creditledger.store.StoreScan;
import creditledger.store.StoredJson;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks one account's history, entry by entry. */
final class AccountReplay {
    private final String account;
    private final StoreScan store;
    private final @Nullable SnapshotCheck snapshot;
    private final HashChain chain = new HashChain();
    private final AccountFold fold = new AccountFold();
    private final Outcomes outcomes = new Outcomes();
    private @Nullable WakeUp wakeUp;
    private @Nullable Instant deadlineAtWakeUp;
    private int liveItems;

    AccountReplay(String account, StoreScan store, Snapshots.@Nullable Snapshot snapshot) {
        this.account = account;
        this.store = store;
        this.snapshot = snapshot == null ? null : new SnapshotCheck(snapshot);
    }

    void compareWith(WakeUp stored) {
        wakeUp = stored;
    }

    /** The row's entry, or null if the row is at fault. */
    @Nullable
    Entry follow(ScannedEntry row) {
        return chain.follow(row);
    }

    /** Returns false once the history has proved damaged. */
    boolean apply(Entry entry) {
        if (!chain.intact()) {
            return false;
        }
        try {
            fold.apply(entry);
        } catch (RuntimeException e) {
            chain.fault(
                    entry.sequence(),
                    e instanceof InvalidEntryException ? String.valueOf(e.getMessage()) : "cannot be replayed");
            return false;
        }
        outcomes.apply(entry);
        if (snapshot != null) {
            snapshot.passing(entry.sequence(), fold);
        }
        if (wakeUp != null && wakeUp.sequence() == entry.sequence()) {
            deadlineAtWakeUp = fold.nextDeadline();
        }
        return true;
    }

    /** The sequence of the last entry applied. */
    long sequence() {
        return fold.sequence();
    }

    void forEachUnknown(Entry coming, Consumer<Probe> unknown) {
        fold.forEachUnknown(coming, unknown);
    }

    void recall(Probe probe, Entry latest) {
        fold.recall(probe, latest);
    }

    /** Forgets what the entry names and has ended. Returns how many more items are live than at the last call. */
    int forgetEnded(Entry applied, Consumer<Probe> forgotten) {
        int before = liveItems;
        fold.forgetEnded(applied, forgotten);
        liveItems = fold.liveItems();
        return liveItems - before;
    }

    boolean intact() {
        return chain.intact();
    }

    List<Discrepancy> discrepancies(Instant orphanedBefore) {
        if (!chain.intact()) {
            return List.of(chain.asDiscrepancy(account));
        }
        List<Discrepancy> found = new ArrayList<>();
        if (snapshot != null) {
            snapshot.discrepancy(store).ifPresent(found::add);
        }
        if (wakeUp != null) {
            wakeUp.discrepancy(deadlineAtWakeUp).ifPresent(found::add);
        }
        found.addAll(outcomes.discrepancies(account, orphanedBefore, store));
        return found;
    }

    /** Compares an account's snapshot with the replay as that passes its sequence. */
    private static final class SnapshotCheck {
        private final Snapshots.Snapshot stored;
        private final AccountFold.@Nullable State stated;
        private boolean differs;

        SnapshotCheck(Snapshots.Snapshot stored) {
            this.stored = stored;
            this.stated = read(stored);
        }

        void passing(long sequence, AccountFold fold) {
            // No node loads a snapshot from before losses were kept, so such a one can mislead nobody.
            if (sequence == stored.sequence() && stated != null && stated.losses() != null) {
                differs = !fold.state().equals(stated);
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
                            "The snapshot at entry " + stored.sequence() + " differs from a replay",
                            List.of(stored.sequence() + " " + stored.state().hashCode())))
                    : Optional.empty();
        }

        /** Null unless the state can be read and agrees with its own row. */
        private static AccountFold.@Nullable State read(Snapshots.Snapshot stored) {
            try {
                AccountFold.State state = StoredJson.MAPPER.readValue(stored.state(), AccountFold.State.class);
                return state.sequence() == stored.sequence() && stored.hash().equals(state.hash()) ? state : null;
            } catch (RuntimeException unreadable) {
                return null;
            }
        }
    }
}
