package creditledger.query.usage;

import creditledger.api.entry.Entry;
import creditledger.query.projection.Projection;
import org.axonframework.eventhandling.EventHandler;

/** Keeps {@code account_usage}. */
final class AccountUsageProjection extends Projection<AccountUsageRow> {
    AccountUsageProjection() {
        super(AccountUsageRow.class);
    }

    @EventHandler
    void on(Entry entry) {
        AccountUsageRow.of(entry).forEach(row -> add(row, AccountUsageRow::add));
    }
}
