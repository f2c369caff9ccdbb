package creditledger.reconciliation.run;

import static creditledger.query.QueryNode.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.value.FindingKind;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.rebuild.JobStatus;
import creditledger.reconciliation.run.Finding.FindingStatus;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class ScheduleTest {
    private static final Duration DAY = Duration.ofDays(1);
    private static final String A_DAY_PASSES =
            "update ledger.reconciliation_schedule set last_started_at = now() - interval '1 day'";

    private final DataSource store = Postgres.migrated("ledger");
    private final JdbcTemplate sql = new JdbcTemplate(store);
    private final Reconciliations runs = new Reconciliations(store);

    @Test
    void ofAllWhoAskOneGetsTheRunAndNobodyWhileItLasts() {
        assertThat(runs.createIfDue(DAY)).isEmpty();
        sql.update(A_DAY_PASSES);
        List<CompletableFuture<Optional<Reconciliation>>> asks = Stream.generate(() ->
                        CompletableFuture.supplyAsync(() -> runs.createIfDue(DAY), task -> new Thread(task).start()))
                .limit(6)
                .toList();
        assertThat(asks.stream().flatMap(ask -> ask.join().stream())).hasSize(1);

        sql.update(A_DAY_PASSES);
        assertThat(runs.createIfDue(DAY)).isEmpty();
    }

    @Test
    void theDailyRunIsIncrementalAndReportsAndDoesNotRepair() {
        try (QueryNode node = new QueryNode(store, Postgres.migrated("query"))) {
            sql.update("insert into ledger.snapshot values ('acme', 1, '', 'unreadable')");
            sql.update(A_DAY_PASSES);

            eventually()
                    .until(() ->
                            runs.before(Long.MAX_VALUE, 1).stream().anyMatch(run -> run.status() == JobStatus.DONE));

            assertThat(node.get(FindingLog.class).find(1).orElseThrow())
                    .extracting(Finding::kind, Finding::status)
                    .containsExactly(FindingKind.SNAPSHOT_DRIFT, FindingStatus.OPEN);
            assertThat(sql.queryForList("select account from ledger.snapshot")).hasSize(1);
            assertThat(runs.before(Long.MAX_VALUE, 1)).allMatch(Reconciliation::incremental);
        }
    }
}
