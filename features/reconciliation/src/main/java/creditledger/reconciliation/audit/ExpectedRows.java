package creditledger.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.value.Grant;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import creditledger.query.balance.BalanceRow;
import creditledger.query.entry.EntryRow;
import creditledger.query.grant.GrantRow;
import creditledger.query.operation.OperationRow;
import creditledger.query.table.Row;
import creditledger.store.Probe;
import creditledger.store.StoreScan;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a history should have left in the query tables. It keeps those of open holds, of grants with credits
 * and of balances. Any other goes into the sums after its page, and is taken out again if a later entry changes it.
 */
final class ExpectedRows {
    private final Map<String, Entry> latestByAccount = new HashMap<>();
    private final Map<Probe, OperationRow> operations = new HashMap<>();
    private final Map<Probe, GrantRow> grants = new HashMap<>();
    private final Set<Probe> namedInPage = new HashSet<>();
    private final RowSums sums;
    private final StoreScan store;
    private Map<Probe, Entry> recalled = Map.of();
    private Map<Probe, Entry> openings = Map.of();

    ExpectedRows(RowSums sums, StoreScan store) {
        this.sums = sums;
        this.store = store;
    }

    /** @param ended the latest earlier entry of each ended operation or grant that the page names */
    void add(List<Entry> page, Map<Probe, Entry> ended) {
        recalled = ended;
        Map<Probe, Long> openedAt = new HashMap<>();
        ended.forEach((probe, latest) -> openedAt.put(probe, openedAt(probe, latest)));
        openings = store.at(openedAt);
        for (Entry entry : page) {
            sums.expect(new EntryRow(entry));
            latestByAccount.put(entry.account(), entry);
            addOperation(entry);
            addGrants(entry);
        }
        for (Probe probe : namedInPage) {
            operations.computeIfPresent(probe, (unused, row) -> keep(row, row.open()));
            grants.computeIfPresent(probe, (unused, row) -> keep(row, row.hasCredits()));
        }
        namedInPage.clear();
    }

    void finish() {
        latestByAccount.values().forEach(entry -> sums.expect(new BalanceRow(entry)));
        operations.values().forEach(sums::expect);
        grants.values().forEach(sums::expect);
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

    private void addGrants(Entry entry) {
        Grant terms = entry.event().grant();
        if (terms != null) {
            Probe probe = Probe.grant(entry.account(), terms.id());
            grant(probe).ifPresent(row -> row.changeTo(terms));
            if (terms.sequence() == entry.sequence()) {
                grants.put(probe, new GrantRow(entry));
            }
        }
        for (Posting posting : entry.event().postings()) {
            if (posting.ofAGrant()) {
                grant(Probe.grant(entry.account(), posting.grantId())).ifPresent(row -> row.post(posting));
            }
        }
    }

    private Optional<OperationRow> operation(Probe probe) {
        return find(probe, operations, (opening, latest) -> {
            OperationRow row = new OperationRow(opening);
            row.changeTo(requireNonNull(latest.event().operation()));
            return row;
        });
    }

    private Optional<GrantRow> grant(Probe probe) {
        return find(probe, grants, (opening, latest) -> {
            GrantRow row = new GrantRow(opening);
            row.changeTo(requireNonNull(latest.event().grant()));
            return row;
        });
    }

    /** A row that had ended is made again from its first and latest entries, and leaves the sums but for its running totals. */
    private <R extends Row> Optional<R> find(Probe probe, Map<Probe, R> kept, BiFunction<Entry, Entry, R> ended) {
        Entry latest = namedInPage.add(probe) ? recalled.get(probe) : null;
        if (latest != null && !kept.containsKey(probe)) {
            R row = ended.apply(requireNonNull(openings.get(probe)), latest);
            sums.subtract(row);
            kept.put(probe, row);
        }
        return Optional.ofNullable(kept.get(probe));
    }

    private <R extends Row> @Nullable R keep(R row, boolean live) {
        if (!live) {
            sums.expect(row);
        }
        return live ? row : null;
    }

    private static long openedAt(Probe probe, Entry latest) {
        return probe.kind() == Probe.Kind.GRANT
                ? requireNonNull(latest.event().grant()).sequence()
                : requireNonNull(latest.event().operation()).sequence();
    }
}
