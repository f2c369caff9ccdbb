package creditledger.query.rebuild;

import static java.util.Objects.requireNonNull;

import creditledger.query.projection.FeedPage;
import creditledger.query.projection.LossCheck;
import creditledger.query.projection.Projections;
import creditledger.query.table.QueryDatabase;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import creditledger.store.background.Leases.Lease;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * A second copy of the query tables, which nobody reads until it takes the place of the first. Each of its transactions
 * commits only if this node still has the rebuild's lease.
 */
final class ShadowTables {
    private static final String SHADOW = "projection_next";
    private static final Set<String> LOCKED_OR_DEADLOCKED = Set.of("55P03", "40P01");

    /** Building an index is one statement, far longer than the pool allows. */
    private static final Duration LONGEST_STATEMENT = Duration.ofHours(2);

    private final QueryDatabase database;
    private final JdbcTemplate sql;
    private final Projections projections;
    private final LossCheck losses;
    private final Feed feed;
    private final Lease lease;
    private final FeedPage.Reader pages;
    private final Projections.Batch batch;
    private FeedPosition place = FeedPosition.START;

    /** The lease has passed to another node, which starts the rebuild again. */
    static final class LeaseLost extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    ShadowTables(QueryDatabase database, Projections projections, LossCheck losses, Feed feed, Lease lease) {
        this.database = database;
        this.sql = database.sql();
        this.projections = projections;
        this.losses = losses;
        this.feed = feed;
        this.lease = lease;
        this.pages = new FeedPage.Reader(feed);
        this.batch = projections.newBatch();
    }

    /** Replaces any copy that an earlier attempt left. */
    void create() {
        fenced(() -> {
            sql.execute("select processor.create_shadow()");
            sql.update("insert into projection_next.progress values (0, ?, 'epoch')", FeedPosition.START.hash());
        });
    }

    /** Writes the next page of the feed, and returns whether more may be waiting. */
    boolean fillPage() {
        FeedPage page = pages.after(place);
        batch.handle(page.entries());
        fenced(() -> {
            database.beginWriting(SHADOW);
            projections.advance(page);
            // A report whose snapshot is older than the swap sees the copy as it is now, and must know if it is
            // partial.
            sql.update("update progress set outdated = ?", page.full());
            if (page.full()) {
                batch.writeToFreeMemory();
            } else {
                batch.write();
            }
            sql.update(
                    "update processor.rebuild set position = ?, target = ? where status = 'running'",
                    page.through().position(),
                    feed.end().position());
        });
        place = page.through();
        return page.full();
    }

    void index() {
        fenced(() -> {
            sql.execute("select processor.index_shadow(false)");
            database.tables().forEach(table -> sql.execute("analyze " + SHADOW + "." + table.name()));
        });
    }

    /** Where the live tables stand, unless they have lost their place. */
    List<FeedPosition> livePlace() {
        return places("projection.progress");
    }

    /** Reports the entries that the swap would discard. An upgrade has set the rows aside that were live before it. */
    void reportLosses() {
        fenced(() -> {
            String schema = sql.queryForObject(
                    "select coalesce(to_regnamespace('projection_before_upgrade')::text, 'projection')", String.class);
            losses.reportMissing(requireNonNull(schema), SHADOW);
        });
    }

    /**
     * Puts the copy in place and adds the last entries in the same transaction, so that no reader sees time go back.
     * Returns false if the tables were in use for too long.
     *
     * @param checked where the live tables stood before the fill that preceded {@link #reportLosses}
     * @throws Feed.Diverged if they have since gained an entry that the store has lost
     */
    boolean swap(List<FeedPosition> checked) {
        try {
            fenced(() -> {
                places("processor.swap_shadow()").stream()
                        .filter(replaced -> !checked.contains(replaced))
                        .forEach(replaced -> feed.after(replaced, 0));
                database.beginWriting(QueryDatabase.LIVE_SCHEMA);
                FeedPage page = null;
                do {
                    page = pages.after(page == null ? place : page.through());
                    projections.advance(page);
                    projections.newBatch().handle(page.entries()).write();
                } while (page.full());
                sql.execute("set local synchronous_commit = local");
                finish(JobStatus.DONE, null);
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

    void giveUp(@Nullable String error) {
        fenced(() -> {
            sql.execute("drop schema if exists " + SHADOW + " cascade");
            finish(JobStatus.FAILED, error);
        });
    }

    private void finish(JobStatus status, @Nullable String error) {
        sql.update(
                "update processor.rebuild set status = ?, error = ?, finished_at = clock_timestamp() where status = 'running'",
                status.code(),
                error);
    }

    private List<FeedPosition> places(String source) {
        return sql.query(
                "select position, hash from " + source,
                (row, number) -> new FeedPosition(row.getLong(1), row.getString(2)));
    }

    /** The lease's row is locked last, so that a long transaction does not hold up its renewal. */
    private void fenced(Runnable work) {
        database.inTransaction(() -> {
            database.allowStatementsOf(LONGEST_STATEMENT);
            work.run();
            String held = "select term from processor.lease where job = ? for share";
            if (!sql.queryForList(held, Long.class, lease.job()).contains(lease.term())) {
                throw new LeaseLost();
            }
            return true;
        });
    }
}
