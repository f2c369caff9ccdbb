package creditledger.query.freshness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.api.refusal.RefusedException;
import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.reconciliation.run.FindingLog;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

/** The tables were built on one store, and the node then starts on another that forks from it after the first entry. */
class RestoreTest {
    @Test
    void tablesThatAreAheadOfARestoredStoreAreNeverServedFreshAndAreRefilled() {
        DataSource tables = Postgres.migrated("query");
        try (QueryNode before = new QueryNode(Postgres.migrated("ledger"), tables)) {
            before.append(new History("acme").grant("pay", 10, null).reserve("lost", "pay", 7));
            before.append(new History("gone").grant("pay", 10, null));
            before.awaitCaughtUp();
        }
        // The old node seems to hold its claim still, which keeps the new one from writing.
        new JdbcTemplate(tables)
                .update("update processor.token set owner = 'old', timestamp = ?", History.FAR.toString());
        try (QueryNode after = new QueryNode(Postgres.migrated("ledger"), tables)) {
            History acme = new History("acme").grant("pay", 10, null);
            after.append(acme);
            Reads reads = after.get(Reads.class);
            assertUnavailable(() -> reads.ofAccount("acme", Consistency.FRESH, now -> "void"));
            assertUnavailable(() -> reads.ofAllAccounts(Consistency.FRESH, now -> "void"));

            after.append(acme.reserve("kept", "pay", 1).capture("kept", "pay").reserve("more", "pay", 2));
            new JdbcTemplate(tables).update("update processor.token set timestamp = ?", History.START.toString());
            after.awaitCaughtUp();

            assertThat(after.column("select account || ' ' || available from reporting.account_balance"))
                    .containsExactly("acme 7");
            assertThat(after.column("select operation_id from reporting.operation"))
                    .containsExactlyInAnyOrder("kept", "more");
            assertThat(after.column("select remaining from reporting.credit_grant"))
                    .containsExactly("7");
            assertThat(after.get(FindingLog.class).openLosses(null))
                    .extracting(Discrepancy::account)
                    .containsExactlyInAnyOrder("acme", "gone");
        }
    }

    private static void assertUnavailable(Runnable read) {
        assertThatThrownBy(read::run).isInstanceOf(RefusedException.class).hasMessage("unavailable");
    }
}
