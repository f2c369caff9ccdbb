package creditledger.query.projection;

import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the query tables. It is no bean, because Axon would then also subscribe it to the command side's events. */
final class TableProjection {
    private static final Logger LOG = LoggerFactory.getLogger(TableProjection.class);

    /** A crash may lose the last commits, token and rows alike. A frozen node gives up its locks. */
    static final String SETTINGS = QueryDatabase.INDEXED_PLANS
            + "set local synchronous_commit = off; set local idle_in_transaction_session_timeout = '10s'";

    private final QueryDatabase database;
    private final TableWriter tables;
    private final Pace pace;

    TableProjection(QueryDatabase database, Pace pace) {
        this.database = database;
        this.tables = new TableWriter(database.sql(), "projection");
        this.pace = pace;
    }

    @EventHandler
    void on(FeedPage page, UnitOfWork<?> work) {
        database.sql().execute(SETTINGS);
        if (page.startsOver()) {
            LOG.warn("The event store was restored to an earlier point or replaced. Refilling the query tables");
            tables.empty();
        } else if (!Progress.of(database).place().equals(page.after())) {
            // A rebuild has swapped the tables since this page was read. The next one starts where they stand.
            pace.hurry();
            return;
        }
        tables.advance(page);
        tables.write(page.changes());
        // Clean-up is the one phase that is sure to follow the database's commit.
        work.onCleanup(done -> pace.pageWritten());
    }
}
