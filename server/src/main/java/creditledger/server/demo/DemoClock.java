package creditledger.server.demo;

import java.sql.Connection;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * The time of the demo's database while it is filled. The ledger decides by the database's clock, and connections that
 * run {@link #USE} find these functions before PostgreSQL's own. The schema also marks a fill that has not ended.
 */
final class DemoClock {
    static final String USE = "set search_path = demo_clock, pg_catalog";

    private static final String CREATE = """
            drop schema if exists ledger, demo_clock cascade;
            create schema demo_clock;
            create unlogged table demo_clock.clock as select now() as time;
            create function demo_clock.clock_timestamp() returns timestamptz language sql as 'select time from demo_clock.clock';
            create function demo_clock.now() returns timestamptz language sql as 'select time from demo_clock.clock'
            """;

    private final JdbcTemplate sql;

    private DemoClock(JdbcTemplate sql) {
        this.sql = sql;
    }

    /** A ledger that is there stays as it is, unless it is what an interrupted fill left. */
    static Optional<DemoClock> startIfUnfilled(Connection connection) {
        JdbcTemplate sql = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
        String unfilled = "select to_regnamespace('ledger') is null or to_regnamespace('demo_clock') is not null";
        if (!Boolean.TRUE.equals(sql.queryForObject(unfilled, Boolean.class))) {
            return Optional.empty();
        }
        sql.execute(CREATE);
        return Optional.of(new DemoClock(sql));
    }

    void set(Instant time) {
        sql.update("update demo_clock.clock set time = ?", time.atOffset(ZoneOffset.UTC));
    }

    void remove() {
        sql.execute("drop schema demo_clock cascade");
    }
}
