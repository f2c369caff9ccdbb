package creditledger.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.query.fold.Changes;
import creditledger.query.fold.GrantChange;
import creditledger.query.fold.OperationChange;
import creditledger.query.projection.ProjectedTable;
import creditledger.store.Probe;
import creditledger.store.StoreScan;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a history should have left in the query tables. It keeps those of open holds, of grants with credits
 * and of balances. Any other goes into the sums at once, and is taken out again if a later entry changes it.
 */
final class ExpectedRows {
    private final Map<String, Entry> balances = new HashMap<>();
    private final Map<Probe, OperationChange> operations = new HashMap<>();
    private final Map<Probe, GrantChange> grants = new HashMap<>();
    private final RowSums sums;
    private final StoreScan store;

    ExpectedRows(RowSums sums, StoreScan store) {
        this.sums = sums;
        this.store = store;
    }

    /** @param recalled the latest earlier entry of each finished operation or grant that the page names */
    void add(Changes page, Map<Probe, Entry> recalled) {
        Map<Probe, Long> openedAt = new HashMap<>();
        recalled.forEach((probe, latest) -> openedAt.put(probe, openedAt(probe, latest)));
        Map<Probe, Entry> openings = store.at(openedAt);
        page.entries().forEach(row -> sums.expect(ProjectedTable.ENTRY, row));
        page.balances().forEach(entry -> balances.put(entry.account(), entry));
        for (OperationChange change : page.operations()) {
            Probe probe = Probe.operation(change.account(), change.latest().id());
            add(probe, change, recalled.get(probe), openings.get(probe));
        }
        for (GrantChange change : page.grants()) {
            Probe probe = Probe.grant(change.account(), change.grantId());
            add(probe, change, recalled.get(probe), openings.get(probe));
        }
    }

    void finish() {
        balances.values().forEach(entry -> sums.expect(ProjectedTable.BALANCE, entry));
        operations.values().forEach(row -> sums.expect(ProjectedTable.OPERATION, row));
        grants.values().forEach(row -> sums.expect(ProjectedTable.GRANT, row));
    }

    private void add(Probe probe, OperationChange change, @Nullable Entry latest, @Nullable Entry opening) {
        OperationChange earlier = operations.remove(probe);
        if (latest != null) {
            earlier = new OperationChange(
                    change.account(), requireNonNull(latest.event().operation()), opening);
            sums.expectNoLonger(ProjectedTable.OPERATION, earlier);
        }
        OperationChange row = earlier == null ? change : earlier.then(change);
        if (row.latest().open()) {
            operations.put(probe, row);
        } else {
            sums.expect(ProjectedTable.OPERATION, row);
        }
    }

    private void add(Probe probe, GrantChange change, @Nullable Entry latest, @Nullable Entry opening) {
        GrantChange earlier = grants.remove(probe);
        if (latest != null) {
            boolean revoked = requireNonNull(latest.event().grant()).revoked();
            earlier = new GrantChange(change.account(), change.grantId(), opening, 0, 0, revoked);
            sums.expectNoLonger(ProjectedTable.GRANT, earlier);
        }
        GrantChange row = earlier == null ? change : earlier.then(change);
        if (row.remaining() + row.held() > 0) {
            grants.put(probe, row);
        } else {
            sums.expect(ProjectedTable.GRANT, row);
        }
    }

    private static long openedAt(Probe probe, Entry latest) {
        return probe.kind() == Probe.Kind.GRANT
                ? requireNonNull(latest.event().grant()).sequence()
                : requireNonNull(latest.event().operation()).sequence();
    }
}
