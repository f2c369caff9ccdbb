package creditledger.query.projection;

import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Row;
import creditledger.store.EntryReader;
import creditledger.store.Slice;
import creditledger.store.StoredEntry;
import org.springframework.stereotype.Component;

/** Writes one account's rows anew from its entries, while the projection waits. */
@Component
public final class AccountRewrite {
    /** Past this many entries the projection would wait for so long that fresh reads fail. */
    private static final int MOST_ENTRIES = 20_000;

    private final QueryDatabase database;
    private final Projections projections;
    private final LossCheck losses;
    private final EntryReader store;

    AccountRewrite(QueryDatabase database, Projections projections, LossCheck losses, EntryReader store) {
        this.database = database;
        this.projections = projections;
        this.losses = losses;
        this.store = store;
    }

    /**
     * Returns false, and does nothing, if it takes a rebuild: the account is too large or stands for all accounts, or
     * the tables are outdated.
     */
    public boolean rewrite(String account) {
        return !account.equals(Row.ALL_ACCOUNTS)
                && store.after(account, MOST_ENTRIES, 1).isEmpty()
                && database.inTransaction(() -> replaceRows(account));
    }

    private boolean replaceRows(String account) {
        database.beginWriting(QueryDatabase.LIVE_SCHEMA);
        database.sql().execute("set local synchronous_commit = local; select from progress for update");
        Progress progress = Progress.of(database);
        if (progress.outdated()) {
            return false;
        }
        losses.reportOf(account);
        database.accountTables()
                .forEach(table -> database.sql().update("delete from " + table.name() + " where account = ?", account));
        for (long after = 0; ; ) {
            Slice<StoredEntry> slice =
                    store.after(account, after, progress.place().position(), MOST_ENTRIES, Slice.BYTES);
            projections
                    .newRewrite()
                    .handle(slice.items().stream().map(StoredEntry::entry).toList())
                    .write();
            if (!slice.full()) {
                return true;
            }
            after = slice.last().sequence();
        }
    }
}
