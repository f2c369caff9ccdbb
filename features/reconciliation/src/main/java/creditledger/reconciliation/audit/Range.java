package creditledger.reconciliation.audit;

import creditledger.store.AccountSize;
import creditledger.store.StoreScan;
import java.util.List;
import java.util.Optional;

/**
 * Accounts that are checked together.
 *
 * @param to exclusive
 * @param accounts those that the store had when the range was cut, in descending order
 * @param ledgerEntries about how many entries there are in all
 */
record Range(String from, String to, List<AccountSize> accounts, long ledgerEntries) {
    /** Fetching a row through an index costs about as much as passing over this many in a table's own order. */
    private static final int COST_OF_A_FETCH = 32;

    long entries() {
        return accounts.stream().mapToLong(AccountSize::entries).sum();
    }

    /** Whether it is quicker to go through whole tables for it. */
    boolean wide() {
        return accounts.size() > 1 && entries() > ledgerEntries / COST_OF_A_FETCH;
    }

    List<Range> halves() {
        int half = accounts.size() / 2;
        String cut = accounts.get(half - 1).account();
        return List.of(
                new Range(cut, to, accounts.subList(0, half), ledgerEntries),
                new Range(from, cut, accounts.subList(half, accounts.size()), ledgerEntries));
    }

    /** Cuts the accounts into ranges, from the last to the first: each small enough for memory, and enough for all threads. */
    static final class Cutter {
        private static final int MOST_ACCOUNTS = 20_000;

        private final StoreScan store;
        private final String from;
        private final long ledgerEntries;
        private final int threads;
        private String to;

        Cutter(StoreScan store, String from, String to, long ledgerEntries, int threads) {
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
            for (long entries = 0;
                    count < Math.min(last.size(), MOST_ACCOUNTS) && entries <= ledgerEntries / threads; ) {
                entries += last.get(count++).entries();
            }
            Range range = new Range(
                    count == last.size() ? from : last.get(count - 1).account(),
                    to,
                    last.subList(0, count),
                    ledgerEntries);
            to = range.from();
            return Optional.of(range);
        }
    }
}
