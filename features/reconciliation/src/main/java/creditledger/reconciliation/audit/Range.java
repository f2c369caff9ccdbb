package creditledger.reconciliation.audit;

import creditledger.store.AccountSize;
import java.util.List;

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
}
