package creditledger.query.balance;

import creditledger.api.entry.Entry;
import creditledger.query.projection.Projection;
import org.axonframework.eventhandling.EventHandler;

/** Keeps {@code account_search}, which only an account's first entry writes to. */
final class AccountSearchProjection extends Projection<AccountSearchRow> {
    AccountSearchProjection() {
        super(AccountSearchRow.class);
    }

    @EventHandler
    void on(Entry entry) {
        if (entry.sequence() == 1) {
            save(new AccountSearchRow(entry.account()));
        }
    }
}
