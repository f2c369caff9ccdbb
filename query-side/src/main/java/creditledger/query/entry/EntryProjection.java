package creditledger.query.entry;

import creditledger.api.entry.Entry;
import creditledger.query.projection.Projection;
import org.axonframework.eventhandling.EventHandler;

/** Keeps the audit table, {@code ledger_entry}. */
final class EntryProjection extends Projection<EntryRow> {
    EntryProjection() {
        super(EntryRow.class);
    }

    @EventHandler
    void on(Entry entry) {
        save(new EntryRow(entry));
    }
}
