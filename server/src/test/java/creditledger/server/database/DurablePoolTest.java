package creditledger.server.database;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.embedded.EmbeddedDatabase;
import creditledger.web.Outages;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class DurablePoolTest {
    private static final String INSERT = "insert into written values (1)";
    private static final String CANCEL =
            "select pg_cancel_backend(pid) from pg_stat_activity where wait_event = 'SyncRep'";

    @Test
    void aCommitOfAnyKindFailsIfItsWaitForTheStandbyIsCancelled(@TempDir Path folder) throws Exception {
        var careless = Map.of(
                "synchronous_standby_names", "absent", "synchronous_commit", "local", "client_min_messages", "error");
        try (EmbeddedDatabase server = EmbeddedDatabase.start(folder, careless);
                DurablePool pool = new DatabaseAddress(server.jdbcUrl(), server.username(), server.password())
                        .configure(new DurablePool(), "test")) {
            var admin = new JdbcTemplate(server.dataSource());
            admin.execute("create table written (n int)");
            var sql = new JdbcTemplate(pool);
            var transaction = new TransactionTemplate(new JdbcTransactionManager(pool));
            List<Runnable> writes = List.of(
                    () -> sql.execute(INSERT),
                    () -> sql.queryForList("insert into written values (?) returning n", 1),
                    () -> sql.batchUpdate(INSERT, INSERT),
                    () -> transaction.executeWithoutResult(status -> sql.update(INSERT)));

            for (Runnable write : writes) {
                CompletableFuture<Throwable> failure =
                        CompletableFuture.runAsync(write).handle((done, thrown) -> thrown);
                while (!failure.isDone()) {
                    admin.execute(CANCEL);
                }
                assertThat(failure.get())
                        .hasRootCauseMessage("The synchronous standby has not confirmed the commit")
                        .matches(Outages::explain);
            }
            assertThat(transaction.<Integer>execute(status -> sql.queryForObject("select 1", Integer.class)))
                    .as("a later read")
                    .isOne();
        }
    }
}
