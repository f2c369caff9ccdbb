package creditledger.server.database;

import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;

/**
 * Ends the session of a node that froze or was cut off while it held locks that others need. PostgreSQL's own timeouts
 * do not reach a session that is waiting for the rest of a statement.
 */
final class StalledSessions {
    private static final Logger LOG = LoggerFactory.getLogger(StalledSessions.class);

    /** Ends only the ledger's own sessions, and only those that block another. */
    private static final String END = """
            select application_name, pg_terminate_backend(pid) from pg_stat_activity stalled
            where datname = current_database() and usename = current_user and application_name like 'credit-ledger-%'
              and xact_start is not null and wait_event_type = 'Client'
              and state_change < clock_timestamp() - interval '10 seconds'
              and exists (select from pg_stat_activity waiting
                          where waiting.wait_event_type = 'Lock' and stalled.pid = any (pg_blocking_pids(waiting.pid)))
            """;

    private final JdbcTemplate sql;

    StalledSessions(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    @Scheduled(fixedDelay = 2_000)
    void endBlockers() {
        sql.query(END, (row, number) -> row.getString(1))
                .forEach(name -> LOG.warn("Ended a session of {} that held locks and had stopped talking", name));
    }
}
