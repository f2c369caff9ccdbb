package creditledger.reconciliation.audit;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent.LimitChanged;
import creditledger.api.event.AllowanceEvent.AllowanceStarted;
import creditledger.api.event.EntryType;
import creditledger.query.allowance.AllowanceRow;
import creditledger.query.limit.LimitCountRow;
import creditledger.query.limit.LimitRow;
import creditledger.query.table.Row;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The rows of allowances, spending limits and their counts that one account's history should have left. An allowance
 * that has ended and the counts of a past window never change again, so those go into the sums at once.
 */
final class ExpectedTerms {
    private final Map<Object, AllowanceRow> allowances = new HashMap<>();
    private final Map<Object, LimitRow> limits = new HashMap<>();
    private final NavigableMap<Instant, Map<Object, LimitCountRow>> countsByReset = new TreeMap<>();
    private final RowSums sums;

    ExpectedTerms(RowSums sums) {
        this.sums = sums;
    }

    void resume(Checkpoint.OpenRows rows) {
        rows.allowances().forEach(row -> allowances.put(row.key(), row));
        rows.limits().forEach(row -> limits.put(row.key(), row));
        rows.counts().forEach(this::addCount);
    }

    void add(Entry entry) {
        addAllowance(entry);
        if (entry.event() instanceof LimitChanged change) {
            LimitRow row = new LimitRow(entry.account(), change);
            limits.put(row.key(), row);
        }
        entry.counts().forEach(count -> addCount(new LimitCountRow(entry.account(), count)));
        while (!countsByReset.isEmpty() && !countsByReset.firstKey().isAfter(entry.recordedAt())) {
            countsByReset.pollFirstEntry().getValue().values().forEach(sums::expect);
        }
    }

    List<AllowanceRow> allowances() {
        return List.copyOf(allowances.values());
    }

    List<LimitRow> limits() {
        return List.copyOf(limits.values());
    }

    /** Those whose window had not ended at the latest entry. */
    List<LimitCountRow> counts() {
        return countsByReset.values().stream()
                .flatMap(window -> window.values().stream())
                .toList();
    }

    private void addAllowance(Entry entry) {
        Row.Key key = AllowanceRow.changedBy(entry);
        if (key == null) {
            return;
        }
        AllowanceRow row = allowances.get(key);
        if (entry.event() instanceof AllowanceStarted) {
            allowances.put(key, new AllowanceRow(entry));
        } else if (row != null) {
            row.follow(entry);
            if (entry.event().type() == EntryType.ALLOWANCE_EXPIRED) {
                sums.expect(row);
                allowances.remove(key);
            }
        }
    }

    private void addCount(LimitCountRow row) {
        countsByReset.computeIfAbsent(row.resetsAt(), unused -> new HashMap<>()).put(row.key(), row);
    }
}
