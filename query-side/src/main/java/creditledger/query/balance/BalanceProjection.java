package creditledger.query.balance;

import creditledger.api.entry.Entry;
import creditledger.query.projection.Projection;
import org.axonframework.eventhandling.EventHandler;

/** Keeps {@code account_balance}. Every entry carries the balance that it left. */
final class BalanceProjection extends Projection<BalanceRow> {
    BalanceProjection() {
        super(BalanceRow.class);
    }

    @EventHandler
    void on(Entry entry) {
        save(new BalanceRow(entry));
    }
}
