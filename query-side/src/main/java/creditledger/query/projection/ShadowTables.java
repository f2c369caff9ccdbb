package creditledger.query.projection;

import creditledger.query.fold.Changes;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import java.sql.SQLException;
import java.util.Set;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** A second copy of the query tables, which nobody reads until it takes the place of the first. */
public final class ShadowTables {
    private static final String SHADOW = "projection_next";
    private static final Set<String> LOCKED_OR_DEADLOCKED = Set.of("55P03", "40P01");

    private static final int MOST_TOTALS_HELD = 60_000;

    private final JdbcTemplate sql;
    private final TransactionTemplate transactions;
    private final PageReader pages;
    private FeedPosition place = FeedPosition.START;

    /** Nobody reads the copy yet, so balances and grants are written once for many pages. */
    private Changes totals = new Changes();

    public ShadowTables(DataSource database, Feed feed) {
        this.sql = new JdbcTemplate(database);
        this.transactions = new TransactionTemplate(new DataSourceTransactionManager(database));
        this.pages = new PageReader(feed);
    }

    /** Replaces any copy that an earlier rebuild left. */
    public void create() {
        sql.execute("select processor.create_shadow()");
        new TableWriter(sql, SHADOW).empty();
    }

    public long position() {
        return place.position();
    }

    /** Writes the next page of the feed, and returns whether more may be waiting. */
    public boolean fillPage() {
        FeedPage page = pages.after(place);
        totals = page.startsOver() ? new Changes() : totals;
        page.changes().moveTotalsTo(totals);
        boolean due = !page.full() || totals.balances().size() + totals.grants().size() > MOST_TOTALS_HELD;
        transactions.executeWithoutResult(transaction -> {
            write(page, SHADOW);
            if (due) {
                new TableWriter(sql, SHADOW).write(totals);
            }
        });
        totals = due ? new Changes() : totals;
        place = page.through();
        return page.full();
    }

    public void index() {
        sql.execute("select processor.index_shadow(false)");
        ProjectedTable.ALL.forEach(table -> sql.execute("analyze " + SHADOW + "." + table.name()));
    }

    /**
     * Puts the copy in place and adds the last entries in the same transaction, so that no reader sees time go back.
     * Returns false if the tables were in use for too long.
     */
    public boolean swap(Runnable inSameTransaction) {
        try {
            transactions.executeWithoutResult(transaction -> {
                sql.execute("select processor.swap_shadow()");
                FeedPage page = null;
                do {
                    page = pages.after(page == null ? place : page.through());
                    write(page, "projection");
                } while (page.full());
                sql.execute("set local synchronous_commit = on");
                inSameTransaction.run();
            });
            return true;
        } catch (DataAccessException e) {
            if (e.getCause() instanceof SQLException cause
                    && LOCKED_OR_DEADLOCKED.contains(String.valueOf(cause.getSQLState()))) {
                return false;
            }
            throw e;
        }
    }

    public void drop() {
        sql.execute("drop schema if exists " + SHADOW + " cascade");
    }

    private void write(FeedPage page, String schema) {
        sql.execute(TableProjection.SETTINGS);
        TableWriter tables = new TableWriter(sql, schema);
        if (page.startsOver()) {
            tables.empty();
        }
        tables.advance(page);
        tables.write(page.changes());
    }
}
