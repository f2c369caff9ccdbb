package creditledger.query.allowance;

import creditledger.api.entry.Entry;
import creditledger.api.event.AllowanceEvent.AllowanceStarted;
import creditledger.query.projection.Projection;
import creditledger.query.table.Row;
import org.axonframework.eventhandling.EventHandler;

/** Keeps {@code allowance}. */
final class AllowanceProjection extends Projection<AllowanceRow> {
    AllowanceProjection() {
        super(AllowanceRow.class);
    }

    @EventHandler
    void on(Entry entry) {
        Row.Key key = AllowanceRow.changedBy(entry);
        if (entry.event() instanceof AllowanceStarted) {
            save(new AllowanceRow(entry));
        } else if (key != null) {
            update(key, row -> row.follow(entry));
        }
    }
}
