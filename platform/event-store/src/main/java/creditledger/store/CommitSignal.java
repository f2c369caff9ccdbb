package creditledger.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Tells readers of the feed that there may be more: at once for this process's commits, and through {@code NOTIFY} for
 * those of others. It is only a hint, so it also fires after every quiet second.
 */
public final class CommitSignal implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CommitSignal.class);
    private static final int QUIET_MILLIS = 1_000;
    private static final int NOTIFY_EVERY_MILLIS = 50;

    private final String self = UUID.randomUUID().toString();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final AtomicBoolean listening = new AtomicBoolean();
    private final AtomicBoolean notifying = new AtomicBoolean();
    private final ScheduledExecutorService threads;
    private final DataSource database;
    private volatile long nextNotify = System.nanoTime();

    public CommitSignal(DataSource database) {
        this.database = database;
        this.threads = Executors.newScheduledThreadPool(2, Daemons.named("commit-signal"));
    }

    /** The listener runs on the thread that has just appended, so it must not block. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task handles its own failures.
    public void subscribe(Runnable listener) {
        listeners.add(listener);
        if (listening.compareAndSet(false, true)) {
            threads.scheduleWithFixedDelay(this::listen, 0, QUIET_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    public void unsubscribe(Runnable listener) {
        listeners.remove(listener);
    }

    /** Sends one {@code NOTIFY} for a burst of commits. Inside the append it would prolong the append's lock. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task handles its own failures.
    void announce() {
        listeners.forEach(Runnable::run);
        if (notifying.compareAndSet(false, true) && !threads.isShutdown()) {
            threads.schedule(this::notifyOthers, nextNotify - System.nanoTime(), TimeUnit.NANOSECONDS);
        }
    }

    private void notifyOthers() {
        nextNotify = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(NOTIFY_EVERY_MILLIS);
        notifying.set(false);
        try {
            new JdbcTemplate(database).queryForList("select pg_notify('ledger_commit', ?)", self);
        } catch (DataAccessException e) {
            LOG.debug("Other nodes will notice the commit by polling", e);
        }
    }

    private void listen() {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("listen ledger_commit");
            while (!threads.isShutdown()) {
                PGNotification[] heard = connection.unwrap(PGConnection.class).getNotifications(QUIET_MILLIS);
                if (heard.length == 0 || Arrays.stream(heard).anyMatch(other -> !self.equals(other.getParameter()))) {
                    listeners.forEach(Runnable::run);
                }
            }
        } catch (SQLException e) {
            LOG.debug("Listening for commits starts again in a second", e);
            listeners.forEach(Runnable::run);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
