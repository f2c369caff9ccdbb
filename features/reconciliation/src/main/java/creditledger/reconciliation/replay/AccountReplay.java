package creditledger.reconciliation.replay;

import creditledger.api.entry.Entry;
import creditledger.store.Probe;
import creditledger.store.ScannedEntry;
import creditledger.store.Snapshots;
import creditledger.store.StoreScan;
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
    private final HashChain chain = new HashChain();
    private final AccountFold fold = new AccountFold();
    private final Outcomes outcomes = new Outcomes();
    private @Nullable SavedReplay resumed;
    private @Nullable SavedReplay saved;
    private @Nullable SnapshotCheck snapshot;
    private @Nullable WakeUp wakeUp;
    private @Nullable Instant deadlineAtWakeUp;
    private long position;
    private int liveItems;

    AccountReplay(String account, StoreScan store) {
        this.account = account;
        this.store = store;
    }

    /** Returns how many items are live. */
    int resume(SavedReplay from) {
        resumed = from;
        position = from.position();
        try {
            chain.resume(from);
            fold.resume(from.fold());
            from.suspects().forEach(outcomes::resume);
        } catch (RuntimeException e) {
            chain.fault(from.sequence(), "cannot be replayed");
        }
        liveItems = countLiveItems();
        return liveItems;
    }

    private int countLiveItems() {
        return fold.liveItems() + outcomes.suspectCount();
    }

    boolean resumed() {
        return resumed != null;
    }

    void compareWith(Snapshots.Snapshot stored) {
        snapshot = new SnapshotCheck(stored, resumed == null ? null : resumed.snapshot());
        compare();
    }

    void compareWith(WakeUp stored) {
        wakeUp = stored;
        compare();
    }

    /** Keeps the replay as it stands for {@link #saved}, unless it has been kept already. */
    void save() {
        if (saved == null && fold.sequence() > 0 && chain.intact()) {
            saved = resumed != null && resumed.sequence() == fold.sequence()
                    ? resumed
                    : new SavedReplay(fold.save(), outcomes.suspects(), position, countLiveItems(), null);
        }
    }

    /**
     * The replay for the account's next checkpoint. Empty if no sound entry was kept, or if the account has a snapshot
     * from before its checkpoint that no replay has compared.
     */
    Optional<SavedReplay> saved() {
        save();
        return saved == null || (resumed != null && snapshot != null && !snapshot.settled())
                ? Optional.empty()
                : Optional.of(
                        saved.withSnapshot(snapshot != null && snapshot.settled() ? snapshot.fingerprint() : null));
    }

    /** The row's entry, or null if the row is at fault. */
    @Nullable
    Entry follow(ScannedEntry row) {
        return chain.follow(row);
    }

    /** Returns false once the history has proved damaged. */
    boolean apply(Entry entry, long at) {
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
        position = at;
        compare();
        return true;
    }

    private void compare() {
        if (snapshot != null) {
            snapshot.passing(fold);
        }
        if (wakeUp != null && wakeUp.sequence() == fold.sequence()) {
            deadlineAtWakeUp = fold.nextDeadline();
        }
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
        liveItems = countLiveItems();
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
}
