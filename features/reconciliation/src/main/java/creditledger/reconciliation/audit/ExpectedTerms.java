package creditledger.reconciliation.audit;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent.LimitChanged;
import creditledger.api.event.AllowanceEvent.AllowanceStarted;
import creditledger.api.event.EntryType;
import creditledger.api.value.LimitCount;
import creditledger.query.allowance.AllowanceRow;
import creditledger.query.limit.LimitCountRow;
import creditledger.query.limit.LimitRow;
import creditledger.query.table.Row;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rows of allowances, spending limits and their counts that a history should have left. An allowance that has
 * ended and the counts of a past window never change again, so those go into the sums at once.
 */
final class ExpectedTerms {
    private final Map<Row.Key, AllowanceRow> allowances = new HashMap<>();
    private final Map<Row.Key, LimitRow> limits = new HashMap<>();
    private final Map<Row.Key, Window> windows = new HashMap<>();
    private final RowSums sums;

    /** A limit's latest counts, by their rows' keys. */
    private record Window(long limitSequence, Instant resetsAt, Map<Object, LimitCountRow> counts) {}

    ExpectedTerms(RowSums sums) {
        this.sums = sums;
    }

    void add(Entry entry) {
        addAllowance(entry);
        if (entry.event() instanceof LimitChanged change) {
            Row.Key key = new Row.Key(entry.account(), change.limit().id());
            limits.put(key, new LimitRow(entry.account(), change));
            if (change.removed()) {
                close(windows.remove(key));
            }
        }
        for (LimitCount count : entry.counts()) {
            addCount(entry.account(), count);
        }
    }

    void finish() {
        allowances.values().forEach(sums::expect);
        limits.values().forEach(sums::expect);
        windows.values().forEach(this::close);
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

    private void addCount(String account, LimitCount count) {
        Row.Key key = new Row.Key(account, count.limitId());
        Window window = windows.get(key);
        if (window == null
                || window.limitSequence() != count.limitSequence()
                || !window.resetsAt().equals(count.resetsAt())) {
            close(window);
            window = new Window(count.limitSequence(), count.resetsAt(), new HashMap<>());
            windows.put(key, window);
        }
        LimitCountRow row = new LimitCountRow(account, count);
        window.counts().put(row.key(), row);
    }

    private void close(@Nullable Window window) {
        if (window != null) {
            window.counts().values().forEach(sums::expect);
        }
    }
}
