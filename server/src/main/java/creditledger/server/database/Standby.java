package creditledger.server.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.TransientDataAccessResourceException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;

/**
 * Watches the main database's synchronous standby, and suspends writes while it is away. A backend that waits for the
 * standby outlives its client, so without this each timed-out write would leave one behind until none were left.
 */
public final class Standby implements AutoCloseable {
    public static final String AWAY = "The synchronous standby is away, so writes are refused";

    private static final Logger LOG = LoggerFactory.getLogger(Standby.class);

    /** An empty write. Its commit waits until the standby has it, and so has every commit before it. */
    private static final String PROBE =
            "select pg_logical_emit_message(true, 'credit-ledger', '') where current_setting('synchronous_standby_names') <> ''";

    /** One overdue probe, of any node, shows the standby's absence for as long as it lasts. No other is then sent. */
    private static final String STATUS = """
            select current_setting('synchronous_standby_names') <> '', exists (
              select from pg_stat_activity
              where wait_event = 'SyncRep' and query = ? and query_start < clock_timestamp() - interval '2.5 seconds')""";

    private final DurablePool main;

    /** A connection of its own, because waiting writes may have all of the main pool's. */
    private final DurablePool watcher = new DurablePool();

    private volatile boolean configured = true;

    private record Status(boolean configured, boolean probeOverdue) {}

    Standby(DatabaseAddress address, DurablePool main) {
        this.main = main;
        address.configure(watcher, "standby");
        watcher.setMaximumPoolSize(1);
        watcher.setMinimumIdle(1);
        watcher.setConnectionInitSql("set statement_timeout = 0");
    }

    public boolean isAway() {
        return main.writesSuspended();
    }

    /** Returns once the standby has everything that the primary shows, and throws if it does not confirm that. */
    void awaitReplication() {
        if (isAway()) {
            throw new TransientDataAccessResourceException(AWAY);
        }
        if (configured) {
            new JdbcTemplate(main).execute(PROBE);
        }
    }

    @Scheduled(fixedDelay = 500)
    void check() {
        JdbcTemplate sql = new JdbcTemplate(watcher);
        Status status =
                sql.queryForObject(STATUS, (row, number) -> new Status(row.getBoolean(1), row.getBoolean(2)), PROBE);
        configured = status.configured();
        boolean away = configured && (status.probeOverdue() || !probe());
        if (away != isAway()) {
            main.suspendWrites(away);
            LOG.warn(away ? AWAY : "Writes no longer wait for an absent standby, and are taken again");
        }
    }

    /** Whether the standby still counts as present after a write that waits up to three seconds for it. */
    private boolean probe() {
        try (Connection connection = watcher.getConnection();
                Statement statement = connection.createStatement()) {
            connection.setNetworkTimeout(Runnable::run, 3_000);
            statement.execute(PROBE);
            return true;
        } catch (SQLException e) {
            // After a timeout the next check finds the probe waiting, if the standby was the cause.
            return !DurablePool.CANCELLED.equals(e.getSQLState()) && !isAway();
        }
    }

    @Override
    public void close() {
        watcher.close();
    }
}
