package creditledger.query.rebuild;

import static creditledger.query.QueryNode.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.projection.AccountRewrite;
import creditledger.query.projection.LostEntries;
import creditledger.query.projection.LostEntries.Loss;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class LostEntriesTest {
    private final DataSource store = Postgres.migrated("ledger");
    private final DataSource tables = Postgres.migrated("query");
    private final List<Loss> reported = new CopyOnWriteArrayList<>();

    @Test
    void theRowsOfADeletedNewestEntryStayUntilItsLossIsRecorded() {
        AtomicBoolean recordable = new AtomicBoolean();
        LostEntries findings = losses -> {
            if (!recordable.get()) {
                throw new IllegalStateException("The finding cannot be stored");
            }
            reported.addAll(losses);
        };
        try (QueryNode node = new QueryNode(store, tables, findings)) {
            node.append(new History("acme").grant("pay", 10, null).reserve("job", "pay", 7));
            node.awaitCaughtUp();

            deleteFromStore("sequence = 2");
            Rebuilds rebuilds = node.get(Rebuilds.class);
            eventually().until(() -> rebuilds.latest().map(Rebuild::error).isPresent());

            assertThat(node.column("select type from projection.ledger_entry order by sequence"))
                    .containsExactly("granted", "reserved");

            recordable.set(true);
            rebuilds.request("tester");
            node.awaitCaughtUp();

            assertThat(summaries()).containsExactly("acme 2-2 {reserved=7} -7");
            assertThat(node.column("select available from reporting.account_balance"))
                    .containsExactly("10");
        }
    }

    @Test
    void aRestoreIsNoticedThoughTheNodeWasDownAndTheStoreHasGrownPastIt() {
        try (QueryNode before = new QueryNode(Postgres.migrated("ledger"), tables)) {
            History acme = new History("acme").grant("pay", 5_000, null);
            IntStream.range(0, 1_100)
                    .forEach(n -> acme.reserve("lost-" + n, "pay", 2).capture("lost-" + n, "pay"));
            before.append(new History("same").grant("pay", 1, null));
            before.append(acme);
            before.append(new History("gone").grant("pay", 10, null));
            before.awaitCaughtUp();
        }
        try (QueryNode writer = new QueryNode(store, Postgres.migrated("query"))) {
            History acme = new History("acme").grant("pay", 5_000, null);
            IntStream.range(0, 2_500).forEach(n -> acme.reserve("new-" + n, "pay", 1));
            writer.append(new History("same").grant("pay", 1, null));
            writer.append(acme);
        }

        try (QueryNode after = new QueryNode(store, tables, reported::addAll)) {
            after.awaitCaughtUp();

            assertThat(summaries())
                    .containsExactly("acme 2-2201 {captured=2200, reserved=2200} -2200", "gone 1-1 {granted=10} 10");
        }
    }

    @Test
    void aRebuildAndARewriteReportWhatTheStoreLostButNotWhatIsDamagedInTheTables() throws InterruptedException {
        try (QueryNode node = new QueryNode(store, tables, reported::addAll)) {
            for (String account : List.of("middle", "end", "damaged")) {
                node.append(new History(account)
                        .grant("pay", 10, null)
                        .reserve("a", "pay", 1)
                        .reserve("b", "pay", 2));
            }
            node.awaitCaughtUp();
            deleteFromStore("(account, sequence) in (('middle', 2), ('end', 3))");
            new JdbcTemplate(tables).execute("""
                    update projection.ledger_entry set hash = '' where account = 'damaged' and sequence = 1;
                    update projection.ledger_entry set sequence = 99 where account = 'damaged' and sequence = 2""");

            assertThat(node.get(AccountRewrite.class).rewrite("end")).isTrue();
            assertThat(summaries()).containsExactly("end 3-3 {reserved=2} -2");

            Rebuilds rebuilds = node.get(Rebuilds.class);
            assertThat(rebuilds.awaitEnd(rebuilds.request("tester").id()).status())
                    .isEqualTo(JobStatus.DONE);
            assertThat(summaries()).containsExactly("end 3-3 {reserved=2} -2", "middle 2-2 {reserved=1} -1");
        }
    }

    private void deleteFromStore(String condition) {
        new JdbcTemplate(store)
                .execute("set session_replication_role = replica; delete from ledger.event where " + condition);
    }

    private List<String> summaries() {
        return reported.stream()
                .map(loss -> "%s %d-%d %s %d"
                        .formatted(
                                loss.account(),
                                loss.firstSequence(),
                                loss.lastSequence(),
                                loss.amounts(),
                                loss.delta()))
                .toList();
    }
}
