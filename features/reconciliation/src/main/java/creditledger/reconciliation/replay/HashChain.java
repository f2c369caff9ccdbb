package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;

import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.store.ScannedEntry;
import org.jspecify.annotations.Nullable;

/** Follows an account's rows from hash to hash. It goes on past a fault, so that one fault cannot hide another. */
final class HashChain {
    private String hash = EntryHash.START;
    private long sequence;
    private long position;
    private long faults;
    private long firstFaultAt;
    private String firstFault = "";

    void resume(SavedReplay saved) {
        hash = saved.hash();
        sequence = saved.sequence();
        position = saved.position();
    }

    /** The row's entry, or null if the row is at fault. */
    @Nullable
    Entry follow(ScannedEntry row) {
        try {
            return checked(row);
        } catch (InvalidEntryException e) {
            fault(Math.min(sequence + 1, row.stored().sequence()), String.valueOf(e.getMessage()));
        } catch (RuntimeException unreadable) {
            fault(row.stored().sequence(), "cannot be read");
        } finally {
            hash = row.stored().hash();
            sequence = row.stored().sequence();
            position = row.position();
        }
        return null;
    }

    private Entry checked(ScannedEntry row) {
        check(row.stored().sequence() <= sequence + 1, "is missing");
        check(row.stored().sequence() > 0, "comes before the first");
        Entry entry = row.stored().entry();
        check(EntryHash.of(entry, hash).equals(entry.hash()), "does not match its hash");
        check(row.position() > position, "is out of order in the feed");
        check(row.isIndexedAs(entry), "has a wrong digest of its key, operation, grant or approval");
        return entry;
    }

    void fault(long at, String what) {
        if (faults++ == 0) {
            firstFaultAt = at;
            firstFault = what;
        }
    }

    boolean intact() {
        return faults == 0;
    }

    Discrepancy asDiscrepancy(String account) {
        return Discrepancy.brokenChain(
                account, firstFaultAt, firstFault + (faults > 1 ? " (and " + (faults - 1) + " more)" : ""));
    }
}
