package creditledger.query.operation;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.query.table.OperationRow;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Ranges;
import creditledger.query.view.OperationView;
import creditledger.store.EntryReader;
import creditledger.store.Probe;
import creditledger.store.StoredEntry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds operations: a current one in the event store, the others in the query tables. */
@Component
public final class Operations {
    private static final String LIST =
            Ranges.merged("operation", "account || ' ' || status", "sequence < :before", "sequence desc");

    private final EntryReader store;
    private final QueryDatabase tables;

    Operations(EntryReader store, QueryDatabase tables) {
        this.store = store;
        this.tables = tables;
    }

    /** Needs no projection: the operation's latest entry carries its state, and names the entry that opened it. */
    Optional<OperationView> current(String account, String id) {
        return store.find(Probe.operation(account, id)).map(StoredEntry::entry).map(latest -> {
            Operation operation = requireNonNull(latest.event().operation());
            Entry opening = operation.sequence() == latest.sequence()
                    ? latest
                    : store.after(account, operation.sequence() - 1, 1).get(0).entry();
            return OperationView.of(opening, operation);
        });
    }

    Optional<OperationView> projected(String account, String id) {
        return tables.find(OperationRow.class, new OperationRow.Key(account, id))
                .map(OperationRow::view);
    }

    public List<OperationView> list(String account, @Nullable OperationStatus status, long before, int rows) {
        String[] keys = Ranges.keys(account, status == null ? List.of(OperationStatus.values()) : List.of(status));
        return tables.select(OperationRow.class, LIST, Map.of("keys", keys, "before", before, "rows", rows)).stream()
                .map(OperationRow::view)
                .toList();
    }
}
