package creditledger.query.operation;

import creditledger.api.entry.Entry;
import creditledger.api.value.Operation;
import creditledger.query.projection.Projection;
import creditledger.query.table.Row;
import org.axonframework.eventhandling.EventHandler;

/** Keeps {@code operation}. An id that is used again replaces its row. */
final class OperationProjection extends Projection<OperationRow> {
    OperationProjection() {
        super(OperationRow.class);
    }

    @EventHandler
    void on(Entry entry) {
        Operation operation = entry.event().operation();
        if (operation != null && operation.sequence() == entry.sequence()) {
            save(new OperationRow(entry));
        } else if (operation != null) {
            update(new Row.Key(entry.account(), operation.id()), row -> row.changeTo(operation));
        }
    }
}
