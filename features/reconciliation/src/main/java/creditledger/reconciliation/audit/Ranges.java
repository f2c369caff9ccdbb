package creditledger.reconciliation.audit;

import creditledger.store.AccountSize;
import creditledger.store.StoreScan;
import java.util.List;
import java.util.Optional;

/** Cuts the accounts into ranges, from the last to the first: each small enough for memory, and enough for all threads. */
final class Ranges {
    private static final int MOST_ACCOUNTS = 20_000;

    private final StoreScan store;
    private final String from;
    private final long ledgerEntries;
    private final int threads;
    private String to;

    Ranges(StoreScan store, String from, String to, long ledgerEntries, int threads) {
        this.store = store;
        this.from = from;
        this.to = to;
        this.ledgerEntries = ledgerEntries;
        this.threads = threads;
    }

    synchronized Optional<Range> take() {
        if (to.equals(from)) {
            return Optional.empty();
        }
        List<AccountSize> last = store.lastAccounts(from, to, MOST_ACCOUNTS + 1);
        int count = 0;
        for (long entries = 0; count < Math.min(last.size(), MOST_ACCOUNTS) && entries <= ledgerEntries / threads; ) {
            entries += last.get(count++).entries();
        }
        Range range = new Range(
                count == last.size() ? from : last.get(count - 1).account(), to, last.subList(0, count), ledgerEntries);
        to = range.from();
        return Optional.of(range);
    }
}
