package creditledger.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.value.Operation;
import creditledger.query.balance.AccountSearchRow;
import creditledger.query.balance.BalanceRow;
import creditledger.query.entry.EntryRow;
import creditledger.query.operation.OperationRow;
import creditledger.query.usage.AccountUsageRow;
import creditledger.store.Probe;
import creditledger.store.StoreScan;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The rows that a history should have left in the query tables. It keeps those of open holds and of
 * balances. Any other goes into the sums after its page, and is taken out again if a later entry changes it.
 */
final class ExpectedRows {
    private final Map<String, Entry> latestByAccount = new HashMap<>();
    private final Map<Probe, OperationRow> operations = new HashMap<>();
    private final Set<Probe> namedInPage = new HashSet<>();
    private final ExpectedGrants grants;
    private final ExpectedTerms terms;
    private final RowSums sums;
    private final StoreScan store;
    private Map<Probe, Entry> recalled = Map.of();
    private Map<Probe, Entry> openings = Map.of();

    ExpectedRows(RowSums sums, StoreScan store) {
        this.sums = sums;
        this.store = store;
        this.grants = new ExpectedGrants(sums, store);
        this.terms = new ExpectedTerms(sums);
    }

    /** @param ended the latest earlier entry of each ended operation that the page names */
    void add(List<Entry> page, Map<Probe, Entry> ended) {
        recalled = ended;
        Map<Probe, Long> openedAt = new HashMap<>();
        ended.forEach((probe, latest) -> {
            if (probe.kind() == Probe.Kind.OPERATION && latest.event().operation() != null) {
                openedAt.put(probe, latest.event().operation().sequence());
            }
        });
        openings = store.at(openedAt);
        for (Entry entry : page) {
            sums.expect(new EntryRow(entry));
            AccountUsageRow.of(entry).forEach(sums::expect);
            latestByAccount.put(entry.account(), entry);
            addOperation(entry);
            terms.add(entry);
        }
        grants.add(page);
        for (Probe probe : namedInPage) {
            OperationRow row = operations.get(probe);
            if (row != null && !row.open()) {
                sums.expect(row);
                operations.remove(probe);
            }
        }
        namedInPage.clear();
    }

    void finish() {
        latestByAccount.values().forEach(entry -> sums.expect(new BalanceRow(entry)));
        latestByAccount.keySet().forEach(account -> sums.expect(new AccountSearchRow(account)));
        operations.values().forEach(sums::expect);
        grants.finish();
        terms.finish();
    }

    private void addOperation(Entry entry) {
        Operation operation = entry.event().operation();
        if (operation != null) {
            Probe probe = Probe.operation(entry.account(), operation.id());
            operation(probe).ifPresent(row -> row.changeTo(operation));
            if (operation.sequence() == entry.sequence()) {
                operations.put(probe, new OperationRow(entry));
            }
        }
    }

    /** A row that had ended is made again from its first and latest entries, and leaves the sums. */
    private Optional<OperationRow> operation(Probe probe) {
        Entry latest = namedInPage.add(probe) ? recalled.get(probe) : null;
        if (latest != null && !operations.containsKey(probe)) {
            OperationRow row = new OperationRow(requireNonNull(openings.get(probe)));
            row.changeTo(requireNonNull(latest.event().operation()));
            sums.subtract(row);
            operations.put(probe, row);
        }
        return Optional.ofNullable(operations.get(probe));
    }
}
