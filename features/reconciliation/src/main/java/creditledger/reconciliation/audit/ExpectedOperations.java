package creditledger.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.value.Operation;
import creditledger.query.operation.OperationRow;
import creditledger.store.Probe;
import creditledger.store.StoreScan;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a history should have left in {@code operation}. It keeps those of open holds. Any other goes into the
 * sums after its page, and is taken out again if a later entry changes it.
 */
final class ExpectedOperations {
    private final Map<Probe, OperationRow> rows = new HashMap<>();
    private final RowSums sums;
    private final StoreScan store;
    private final ToLongFunction<String> resumedAt;

    /** @param resumedAt gives the sequence of an account's checkpoint, or 0. Only rows named after it are expected */
    ExpectedOperations(RowSums sums, StoreScan store, ToLongFunction<String> resumedAt) {
        this.sums = sums;
        this.store = store;
        this.resumedAt = resumedAt;
    }

    /** @param ended the latest earlier entry of each ended operation that the page names */
    void add(List<Entry> page, Map<Probe, Entry> ended) {
        Set<Probe> named = new HashSet<>();
        Map<Probe, Long> openedAt = new HashMap<>();
        for (Entry entry : page) {
            Operation operation = entry.event().operation();
            Probe probe = operation == null ? null : Probe.operation(entry.account(), operation.id());
            if (operation != null && named.add(probe) && !rows.containsKey(probe)) {
                Entry latest = ended.get(probe);
                long opening = (latest == null ? operation : operationOf(latest)).sequence();
                if (opening != entry.sequence()) {
                    openedAt.put(probe, opening);
                }
            }
        }
        store.at(openedAt).forEach((probe, opening) -> recall(probe, opening, ended.get(probe)));
        page.forEach(this::add);
        for (Probe probe : named) {
            OperationRow row = rows.get(probe);
            if (row != null && !row.open()) {
                sums.expect(row);
                rows.remove(probe);
            }
        }
    }

    void finish() {
        rows.values().forEach(sums::expect);
    }

    /** Makes a row again from its first entry. One that this check has already summed is taken out of the sums. */
    private void recall(Probe probe, Entry opening, @Nullable Entry latest) {
        OperationRow row = new OperationRow(opening);
        if (latest != null && latest.sequence() > resumedAt.applyAsLong(probe.account())) {
            row.changeTo(operationOf(latest));
            sums.withdraw(row);
        }
        rows.put(probe, row);
    }

    private void add(Entry entry) {
        Operation operation = entry.event().operation();
        if (operation != null) {
            Probe probe = Probe.operation(entry.account(), operation.id());
            if (operation.sequence() == entry.sequence()) {
                rows.put(probe, new OperationRow(entry));
            } else if (rows.containsKey(probe)) {
                rows.get(probe).changeTo(operation);
            }
        }
    }

    private static Operation operationOf(Entry entry) {
        return requireNonNull(entry.event().operation());
    }
}
