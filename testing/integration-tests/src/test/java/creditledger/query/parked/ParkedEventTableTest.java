package creditledger.query.parked;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.query.Postgres;
import creditledger.query.parked.ParkedEventTable.ParkedEvent;
import creditledger.query.parked.ParkedEventTable.ParkedStatus;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class ParkedEventTableTest {
    /** All within one transaction, which is what PostgreSQL counts the rows of. */
    @Test
    void theWaitingEventsAreListedInOrderWithoutReadingThoseThatWereDismissed() throws SQLException {
        try (Connection connection = Postgres.migrated("ledger").getConnection()) {
            connection.setAutoCommit(false);
            DataSource database = new SingleConnectionDataSource(connection, true);
            JdbcTemplate sql = new JdbcTemplate(database);
            sql.execute("""
                    insert into ledger.parked_event
                        (account, operation_id, source, event_id, outcome, actor, state, key_digest, operation_digest)
                    select 'acme', 'job', 'worker', n, 'failed', 'test',
                           case when n <= 2000 then 'dismissed' else (array['new', 'waiting', 'due'])[n % 3 + 1] end,
                           int4send(n), int4send(n)
                    from generate_series(1, 4000) n;
                    analyze ledger.parked_event""");
            long before = rowsTouched(sql);

            List<ParkedEvent> page = new ParkedEventTable(database).list(null, "", ParkedStatus.PARKED, 0, 4);

            assertThat(page).map(ParkedEvent::id).containsExactly(2001L, 2002L, 2003L, 2004L);
            assertThat(rowsTouched(sql) - before).isBetween(4L, 30L);
        }
    }

    private static long rowsTouched(JdbcTemplate sql) {
        return sql.queryForObject(
                "select sum(pg_stat_get_xact_tuples_returned(oid)) from pg_class where relname like 'parked_event%'",
                Long.class);
    }
}
