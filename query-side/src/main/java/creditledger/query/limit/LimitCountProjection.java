package creditledger.query.limit;

import creditledger.api.entry.Entry;
import creditledger.api.value.LimitCount;
import creditledger.query.projection.Projection;
import org.axonframework.eventhandling.EventHandler;

/** Keeps {@code limit_count}. An entry states each count that it leaves, so no row is ever loaded. */
final class LimitCountProjection extends Projection<LimitCountRow> {
    LimitCountProjection() {
        super(LimitCountRow.class);
    }

    @EventHandler
    void on(Entry entry) {
        for (LimitCount count : entry.counts()) {
            save(new LimitCountRow(entry.account(), count));
        }
    }
}
