package creditledger.server.database;

import com.github.benmanes.caffeine.cache.Caffeine;
import creditledger.store.Daemons;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Picks the primary among the hosts of a URL. The driver would take the first that accepts writes, even an old primary
 * that has come back. Every promotion starts a higher timeline, so a host is refused while another was last seen on one.
 */
final class PrimaryWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PrimaryWatch.class);
    private static final int POLL_MILLIS = 250;

    /** A pool whose attempts fail at once backs off for up to five seconds, which would lengthen every failover. */
    private static final long WAIT_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final List<Host> hosts;
    private final ScheduledExecutorService threads;
    private final Map<Connection, Host> connections =
            Caffeine.newBuilder().weakKeys().<Connection, Host>build().asMap();

    private @Nullable Host primary;
    private List<Host> refused = List.of();

    /** Each host has a thread, so that a frozen one delays no news of the others. */
    @SuppressWarnings("FutureReturnValueIgnored") // A poll handles its own failures.
    PrimaryWatch(List<Host> hosts) {
        this.hosts = hosts;
        this.threads = Executors.newScheduledThreadPool(hosts.size(), Daemons.named("primary-watch"));
        for (Host host : hosts) {
            threads.scheduleWithFixedDelay(() -> poll(host), 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    Connection connect(Properties settings) throws SQLException {
        Host host = awaitPrimary();
        Connection connection = DriverManager.getConnection(host.url(), settings);
        synchronized (this) {
            if (host.equals(primary)) {
                connections.put(connection, host);
                return connection;
            }
        }
        connection.close();
        throw new SQLTransientConnectionException(host + " is no longer the primary", "08001");
    }

    private synchronized Host awaitPrimary() throws SQLException {
        long deadline = System.nanoTime() + WAIT_NANOS;
        while (primary == null || !primary.answers()) {
            long left = deadline - System.nanoTime();
            if (left <= 0 && hosts.stream().allMatch(Host::wasPolled)) {
                String states = hosts.stream().map(Host::describe).collect(Collectors.joining("; "));
                throw new SQLTransientConnectionException("No host is the current primary: " + states, "08001");
            }
            try {
                wait(POLL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new SQLTransientConnectionException("Interrupted while waiting for a primary", "08001", e);
            }
        }
        return primary;
    }

    private void poll(Host host) {
        host.poll();
        // A host that has not been asked yet may be the one that has taken over.
        if (hosts.stream().allMatch(Host::wasPolled)) {
            choose();
        }
    }

    /** A primary that only fails to answer is kept, so that one slow poll breaks no connection. */
    private synchronized void choose() {
        List<Host> claimants = hosts.stream().filter(Host::answersAsPrimary).toList();
        List<Host> old = claimants.stream().filter(this::isSuperseded).toList();
        old.stream()
                .filter(host -> !refused.contains(host))
                .forEach(host -> LOG.warn("Refusing the old primary {}: another host is on a later timeline", host));
        refused = old;
        Host chosen = claimants.stream()
                .filter(host -> !old.contains(host))
                .findFirst()
                .orElse(primary == null || isSuperseded(primary) ? null : primary);
        if (chosen != null && !chosen.equals(primary)) {
            LOG.info("The primary is {}", chosen);
        }
        primary = chosen;
        connections.forEach((connection, host) -> {
            if (!host.equals(chosen)) {
                connections.remove(connection);
                Host.abort(connection);
            }
        });
        notifyAll();
    }

    private boolean isSuperseded(Host host) {
        return hosts.stream().anyMatch(other -> other.isOnLaterTimelineThan(host));
    }

    @Override
    public void close() {
        threads.shutdownNow();
        hosts.forEach(Host::disconnect);
    }
}
