package creditledger.query.reconciliation.replay;

import creditledger.api.entry.Entry;
import creditledger.store.ScannedEntry;
import creditledger.store.Snapshots;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks one account's history, a page at a time. Its memory grows with live state and findings, not with history. */
public final class Replay {
    private final String account;
    private final StoreScan store;
    private final @Nullable SnapshotCheck snapshot;
    private final Chain chain = new Chain();
    private final Books books = new Books();
    private final Outcomes outcomes = new Outcomes();

    public Replay(String account, StoreScan store, Snapshots.@Nullable Snapshot snapshot) {
        this.account = account;
        this.store = store;
        this.snapshot = snapshot == null ? null : new SnapshotCheck(snapshot);
    }

    /** Returns the rows' entries, or none once the history has proved damaged. */
    public List<Entry> add(List<ScannedEntry> rows) {
        List<Entry> entries = new ArrayList<>(rows.size());
        for (ScannedEntry row : rows) {
            Entry entry = chain.follow(row);
            if (entry != null) {
                entries.add(entry);
            }
        }
        if (chain.intact()) {
            books.prepareFor(entries, store);
            fold(entries);
        }
        return chain.intact() ? entries : List.of();
    }

    private void fold(List<Entry> entries) {
        for (Entry entry : entries) {
            try {
                books.apply(entry);
            } catch (RuntimeException e) {
                chain.fault(
                        entry.sequence(),
                        e instanceof Violation ? String.valueOf(e.getMessage()) : "cannot be replayed");
                return;
            }
            outcomes.apply(entry);
            if (snapshot != null) {
                snapshot.passing(entry.sequence(), books);
            }
        }
    }

    public boolean intact() {
        return chain.intact();
    }

    public List<Discrepancy> discrepancies(Instant orphanedBefore) {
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
