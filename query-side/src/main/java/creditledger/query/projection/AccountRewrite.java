package creditledger.query.projection;

import static java.util.Objects.requireNonNull;

import creditledger.query.fold.Changes;
import creditledger.query.table.QueryDatabase;
import creditledger.store.EntryReader;
import creditledger.store.StoreScan;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Writes one account's rows anew from its entries, while the projection waits. */
@Component
public final class AccountRewrite {
    /** Past this many entries the projection would wait for so long that fresh reads fail. */
    private static final int MOST_ENTRIES = 20_000;

    private final QueryDatabase database;
    private final EntryReader entries;
    private final StoreScan store;

    AccountRewrite(QueryDatabase database, EntryReader entries, DataSource store) {
        this.database = database;
        this.entries = entries;
        this.store = new StoreScan(store);
    }

    /** Returns false, and does nothing, if the account is so large that it takes a rebuild. */
    public boolean rewrite(String account) {
        if (!entries.after(account, MOST_ENTRIES, 1).isEmpty()) {
            return false;
        }
        new TransactionTemplate(database.transactions()).executeWithoutResult(transaction -> {
            JdbcTemplate sql = database.sql();
            sql.execute(TableProjection.SETTINGS + "; set local synchronous_commit = on");
            long position = requireNonNull(
                    sql.queryForObject("select position from projection.progress for update", Long.class));
            ProjectedTable.ALL.forEach(
                    table -> sql.update("delete from projection." + table.name() + " where account = ?", account));
            write(account, position);
        });
        return true;
    }

    private void write(String account, long position) {
        TableWriter tables = new TableWriter(database.sql(), "projection");
        store.byAccount(account, StoreScan.justPast(account), page -> {
            Changes changes = new Changes();
            page.stream().filter(row -> row.position() <= position).forEach(row -> changes.add(row.stored()));
            tables.write(changes);
            return true;
        });
    }
}
