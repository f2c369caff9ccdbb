package creditledger.query.rebuild;

import creditledger.query.projection.Courtesy;
import creditledger.query.projection.ShadowTables;
import creditledger.query.table.QueryDatabase;
import creditledger.store.Chore;
import creditledger.store.Feed;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/**
 * Takes up a rebuild that nobody is working on. All the work is done on the one connection that holds the lock, so a
 * node that dies or loses it can write nothing more, and the next node starts again.
 */
@Component
final class Rebuilder extends Chore {
    private static final Logger LOG = LoggerFactory.getLogger(Rebuilder.class);
    private static final String LOCK = "(hashtext('credit-ledger rebuild'))";
    private static final int POLL_MILLIS = 500;

    /** Building an index is one statement, far longer than the pool allows. */
    private static final Duration LONGEST_STATEMENT = Duration.ofHours(2);

    private final QueryDatabase database;
    private final Rebuilds rebuilds;
    private final Feed feed;

    Rebuilder(QueryDatabase database, Rebuilds rebuilds, Feed feed) {
        super("rebuild", Duration.ZERO, Duration.ofMillis(POLL_MILLIS));
        this.database = database;
        this.rebuilds = rebuilds;
        this.feed = feed;
    }

    @Override
    protected boolean work() throws InterruptedException {
        try {
            if (rebuilds.running().isPresent()) {
                takeUp();
            }
        } catch (SQLException e) {
            LOG.debug("A rebuild that is due will be taken up later", e);
        }
        return false;
    }

    private void takeUp() throws SQLException, InterruptedException {
        try (Connection connection = database.source().getConnection()) {
            connection.setNetworkTimeout(Runnable::run, (int) LONGEST_STATEMENT.toMillis());
            DataSource session = new SingleConnectionDataSource(connection, true);
            JdbcTemplate sql = new JdbcTemplate(session);
            if (Boolean.TRUE.equals(sql.queryForObject("select pg_try_advisory_lock" + LOCK, Boolean.class))) {
                try {
                    if (rebuilds.running().isPresent()) {
                        attempt(new ShadowTables(session, feed), sql);
                    }
                } finally {
                    sql.execute("select pg_advisory_unlock" + LOCK);
                }
            }
        }
    }

    private void attempt(ShadowTables shadow, JdbcTemplate sql) throws InterruptedException {
        try {
            shadow.create();
            fill(shadow, sql);
            shadow.index();
            fill(shadow, sql);
            while (!shadow.swap(() -> finish(sql, JobStatus.DONE, null))) {
                Thread.sleep(POLL_MILLIS);
                fill(shadow, sql);
            }
            LOG.info("The query tables were rebuilt");
        } catch (RuntimeException | OutOfMemoryError e) {
            if (isRunning()) {
                LOG.error("The rebuild failed, and the query tables are as they were", e);
                shadow.drop();
                finish(
                        sql,
                        JobStatus.FAILED,
                        NestedExceptionUtils.getMostSpecificCause(e).getMessage());
            }
        }
    }

    private void fill(ShadowTables shadow, JdbcTemplate sql) throws InterruptedException {
        Courtesy courtesy = new Courtesy(feed);
        boolean more = true;
        while (more) {
            if (!isRunning()) {
                throw new InterruptedException("The next node to start takes the rebuild up again");
            }
            courtesy.yieldToTraffic();
            more = shadow.fillPage();
            sql.update(
                    "update processor.rebuild set position = ?, target = ? where status = 'running'",
                    shadow.position(),
                    feed.end().position());
        }
    }

    private static void finish(JdbcTemplate sql, JobStatus status, @Nullable String error) {
        sql.update(
                "update processor.rebuild set status = ?, error = ?, finished_at = clock_timestamp() where status = 'running'",
                status.code(),
                error);
    }
}
