package creditledger.server.database;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import creditledger.server.settings.Release;
import creditledger.server.settings.Role;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import creditledger.store.FormatLevel;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.UUID;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;

/** Keeps this node's row of {@code ledger.node}, which holds the database's format level down to what the node reads. */
final class RunningNode implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RunningNode.class);

    private final UUID id = UUID.randomUUID();
    private final JdbcTemplate sql;
    private final String name;
    private final String roles;
    private final int allowedLevel;
    private int level;
    private boolean stopping;

    RunningNode(DataSource database, Settings settings) {
        this.sql = new JdbcTemplate(database);
        this.name = host() + ":" + settings.text("server.port").orElseThrow();
        this.roles = Role.of(settings).stream().map(Role::code).collect(joining(","));
        this.allowedLevel =
                settings.text("ledger.format-level").map(RunningNode::allowed).orElse(FormatLevel.highest());
        this.level = report();
        Migrations.requireReadable(level);
    }

    /** The level passes a running node only if that was silent for so long that it was forgotten. It then exits. */
    @Scheduled(fixedDelay = 2_000)
    synchronized void reportAgain() {
        int now = stopping ? level : report();
        if (now == level) {
            return;
        }
        level = now;
        if (level > FormatLevel.highest()) {
            LOG.error("This node stops, because the database has moved on to format level {}", level);
            stopping = true;
            // The shutdown waits for this task, so it cannot run on this thread.
            new Thread(() -> System.exit(1), "exit").start();
        } else {
            LOG.info("The database is now at format level {}", level);
        }
    }

    @Override
    public synchronized void close() {
        stopping = true;
        try {
            sql.update("delete from ledger.node where id = ?", id);
        } catch (DataAccessException e) {
            LOG.warn("This node could not say that it has stopped, and will count as vanished: {}", e.toString());
        }
    }

    private int report() {
        return requireNonNull(sql.queryForObject(
                "select ledger.report_node(?, ?, ?, ?, ?, ?)",
                Integer.class,
                id,
                name,
                roles,
                Release.VERSION,
                FormatLevel.highest(),
                allowedLevel));
    }

    private static int allowed(String setting) {
        if (!setting.matches("\\d{1,9}") || Integer.parseInt(setting) < FormatLevel.LOWEST) {
            throw new StartupException(
                    "LEDGER_FORMAT_LEVEL must be a whole number, and at least " + FormatLevel.LOWEST);
        }
        return Math.min(Integer.parseInt(setting), FormatLevel.highest());
    }

    private static String host() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException e) {
            return requireNonNullElse(System.getenv("HOSTNAME"), "localhost");
        }
    }
}
