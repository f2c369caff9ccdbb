package creditledger.reconciliation.replay;

import creditledger.api.entry.Entry;
import creditledger.store.Probe;
import creditledger.store.ScannedEntry;
import creditledger.store.Snapshots;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks one account's history, entry by entry. */
final class Replay {
    private final String account;
    private final StoreScan store;
    private final @Nullable SnapshotCheck snapshot;
    private final Chain chain = new Chain();
    private final Books books = new Books();
    private final Outcomes outcomes = new Outcomes();
    private int liveItems;

    Replay(String account, StoreScan store, Snapshots.@Nullable Snapshot snapshot) {
        this.account = account;
        this.store = store;
        this.snapshot = snapshot == null ? null : new SnapshotCheck(snapshot);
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
            books.apply(entry);
        } catch (RuntimeException e) {
            chain.fault(
                    entry.sequence(), e instanceof Violation ? String.valueOf(e.getMessage()) : "cannot be replayed");
            return false;
        }
        outcomes.apply(entry);
        if (snapshot != null) {
            snapshot.passing(entry.sequence(), books);
        }
        return true;
    }

    /** That of the last entry applied. */
    long sequence() {
        return books.sequence();
    }

    void forEachUnknown(Entry coming, Consumer<Probe> unknown) {
        books.forEachUnknown(coming, unknown);
    }

    void recall(Probe.Kind kind, Entry latest) {
        books.recall(kind, latest);
    }

    /** Forgets what the entry names and has ended. Returns how many more items are live than at the last call. */
    int forgetEnded(Entry applied, Consumer<Probe> forgotten) {
        int before = liveItems;
        books.forgetEnded(applied, forgotten);
        liveItems = books.liveItems();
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
        found.addAll(outcomes.discrepancies(account, orphanedBefore, store));
        return found;
    }
}
