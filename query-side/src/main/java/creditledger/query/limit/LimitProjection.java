package creditledger.query.limit;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent.LimitChanged;
import creditledger.query.projection.Projection;
import org.axonframework.eventhandling.EventHandler;

/** Keeps {@code spending_limit}. */
final class LimitProjection extends Projection<LimitRow> {
    LimitProjection() {
        super(LimitRow.class);
    }

    @EventHandler
    void on(Entry entry) {
        if (entry.event() instanceof LimitChanged change) {
            save(new LimitRow(entry.account(), change));
        }
    }
}
