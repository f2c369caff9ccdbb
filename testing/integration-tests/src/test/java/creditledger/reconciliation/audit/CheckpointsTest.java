package creditledger.reconciliation.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import creditledger.api.value.FindingKind;
import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.limit.LimitCountRow;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.QueryTable;
import creditledger.query.usage.AccountUsageRow;
import creditledger.reconciliation.replay.Discrepancy;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Each test starts with two accounts of four entries, which a full audit has found sound. */
class CheckpointsTest {
    private static final Depth DAILY = new Depth(true, Duration.ofDays(30));

    private final DataSource store = Postgres.migrated("ledger");
    private final DataSource tables = Postgres.migrated("query");
    private final JdbcTemplate sql = new JdbcTemplate(store);
    private final QueryNode node = new QueryNode(store, tables);
    private final Audit audit = new Audit(store, node.get(QueryDatabase.class));
    private final History acme = new History("acme").withoutKeys();
    private final History idle = new History("idle").withoutKeys();

    @BeforeEach
    void verifyTheFirstEntries() {
        for (History account : List.of(acme, idle)) {
            append(account.grant("pay", 100, null)
                    .reserve("old", "pay", 1)
                    .capture("old", "pay")
                    .reserve("open", "pay", 2));
        }
        sql.update("insert into ledger.wake_up values ('acme', 'epoch'), ('idle', 'epoch')");
        assertThat(Audits.run(audit, Depth.FULL)).isEqualTo(new Audits.Outcome(List.of(), 8));
    }

    @AfterEach
    void stop() {
        node.close();
    }

    @Test
    void damageToWhatIsNewOrLiveIsFoundAtOnceAsAFullAuditReportsIt() {
        append(acme.capture("open", "pay").reserve("new", "pay", 3));
        assertFoundUntilMended("ledger_entry", "amount", "account = 'acme' and sequence = 6");
        append(acme.release("new", "pay"));
        assertFoundUntilMended("operation", "captured", "account = 'acme' and operation_id = 'new'");
        assertFoundUntilMended("account_balance", "available", "account = 'idle'");
        assertFoundUntilMended("credit_grant", "captured", "account = 'idle'");
        assertFoundUntilMended("account_usage", "total", "account = 'idle' and figure = 'captured'");

        damage("insert into projection.operation values (1, 0, 0, 0, now(), null, 'ghost', 'job', 'captured')");
        sql.update("delete from ledger.wake_up where account = 'idle'");
        assertThat(Audits.run(audit, Depth.INCREMENTAL).discrepancies())
                .extracting(Discrepancy::account, Discrepancy::kind)
                .containsExactlyInAnyOrder(
                        tuple("ghost", FindingKind.PROJECTION_DRIFT), tuple("idle", FindingKind.WAKE_UP_LOST));
    }

    @Test
    void aJobThatIsBilledAgainIsFoundThoughItsFirstBillIsBehindTheCheckpoint() {
        append(acme.reserve("old", "pay", 1));

        assertThat(Audits.run(audit, Depth.INCREMENTAL).found())
                .containsExactly("acme: Entry 5 bills an operation again");
    }

    @Test
    void damageToOldHistoryIsFoundAtTheAccountsTurnAndByEveryRunAfterIt() {
        tamper(
                "update ledger.event set payload = replace(payload, '100', '101') where account = 'acme' and sequence = 1");

        assertFoundFromTheTurnOf("acme", "Entry 1 does not match its hash");
    }

    @Test
    void theSumsOverAllAccountsHaveATurnToo() {
        damage("update projection.ledger_usage set captured = captured + 1 where seconds = 5 and captured > 0");
        sql.update("update ledger.checkpoint set sequence = extract(epoch from now()) where account = 'all accounts'");

        assertFoundFromTheTurnOf("all accounts", "A replay differs from ledger_usage");
    }

    @Test
    void theTurnsAreSpreadOverThePeriod() {
        assertThat(sql.queryForObject("""
                select count(*) from generate_series(1, 30000) n
                where not ledger.may_resume('tenant-' || n, now() - interval '1 day', 30 * 86400)""", Long.class)).isBetween(800L, 1_200L);
    }

    @Test
    void aCheckpointThatIsWrongUnreadableOrOfAnotherHistoryCostsOnlyAReplay() {
        for (String change : List.of(
                "state = replace(state, '\"free\":97', '\"free\":96')",
                "state = replace(state, '\"remaining\":', '\"remaining\":1')",
                "state = state::jsonb - 'rows'",
                "state = '{\"from\": \"another release\"}'",
                "hash = sha256(hash), state = replace(state, encode(hash, 'hex'), encode(sha256(hash), 'hex'))")) {
            sql.update("update ledger.checkpoint set " + change + " where account = 'acme'");
            sql.update("update ledger.checkpoint set checksum = sha256(convert_to(state, 'UTF8'))");
            int entries = sql.queryForObject("select count(*) from ledger.event where account = 'acme'", Integer.class);
            append(acme.reserve("job-" + entries, "pay", 97).release("job-" + entries, "pay"));

            assertThat(Audits.run(audit, Depth.INCREMENTAL))
                    .as(change)
                    .isEqualTo(new Audits.Outcome(List.of(), entries + 2));
        }
    }

    @Test
    void aCheckpointThatWasAlteredIsNotUsedThoughNothingWouldContradictIt() {
        sql.update("update ledger.checkpoint set state = state || ' ' where account = 'idle'");

        assertThat(Audits.run(audit, Depth.INCREMENTAL).checked()).isEqualTo(4);
    }

    @Test
    void anOldEntryThatANewOneNeedsAndThatCannotBeReadIsABrokenChain() {
        append(acme.capture("open", "pay"));
        tamper("update ledger.event set payload = 'unreadable' where account = 'acme' and sequence = 4");

        assertThat(audit.size(null, Depth.INCREMENTAL)).isOne();
        assertThat(Audits.run(audit, Depth.INCREMENTAL).found()).containsExactly("acme: Entry 4 cannot be read");
    }

    @Test
    void aSnapshotFromBeforeTheCheckpointIsStillCompared() {
        sql.update("""
                insert into ledger.snapshot
                select account, sequence, hash, replace(state::json #>> '{replay,fold,state}', '"free":97', '"free":96')
                from ledger.checkpoint where account = 'acme'""");
        String wrong = sql.queryForObject("delete from ledger.snapshot returning state", String.class);
        append(acme.capture("open", "pay"));
        assertThat(Audits.run(audit, Depth.INCREMENTAL).checked()).isOne();

        sql.update(
                "insert into ledger.snapshot select account, 4, hash, ? from ledger.event where account = 'acme' and sequence = 4",
                wrong);

        assertThat(Audits.run(audit, Depth.INCREMENTAL).found())
                .containsExactly("acme: The snapshot at entry 4 differs from a replay");
    }

    @Test
    void entriesThatTheTablesLackAreCheckedAgainOnceTheyHaveThem() throws SQLException {
        try (Connection report = tables.getConnection()) {
            report.setAutoCommit(false);
            report.createStatement().execute("lock table projection.ledger_entry in share mode");
            node.append(acme.capture("open", "pay"));

            assertThat(Audits.run(audit, Depth.INCREMENTAL)).isEqualTo(new Audits.Outcome(List.of(), 1));
            report.rollback();
        }
        node.awaitCaughtUp();

        assertThat(Audits.run(audit, Depth.INCREMENTAL)).isEqualTo(new Audits.Outcome(List.of(), 1));
        assertThat(Audits.run(audit, Depth.INCREMENTAL)).isEqualTo(new Audits.Outcome(List.of(), 0));
    }

    @Test
    void anIncrementalRunDoesNotWalkOverOldUsageOrOldCounts() {
        damage("""
                insert into projection.account_usage (account, label, day, value, figure, total, quarters, earlier)
                select 'acme', 'key_' || n % 3, current_date - 2 - n % 300, n, 'captured', 1, '{0}', '{0}' from generate_series(1, 50000) n;
                insert into projection.limit_count (account, limit_sequence, resets_at, value, limit_id, used)
                select 'acme', n % 3, current_date - 2 - n % 300, n, 'members', 1 from generate_series(1, 50000) n""");

        assertThat(node.get(QueryDatabase.class).accountTables())
                .filteredOn(table ->
                        List.of(AccountUsageRow.class, LimitCountRow.class).contains(table.entity()))
                .hasSize(2)
                .allSatisfy(table ->
                        assertThat(blocksOfTodaysRows(table)).as(table.name()).isBetween(1, 60));
    }

    private int blocksOfTodaysRows(QueryTable table) {
        String query = RecentRows.query(table)
                .orElseThrow()
                .replace("?1, ?2", "array['acme'], array[4]")
                .replace("?3", "array[now()]")
                .replace("?4, ?5", "array['x'], array['y']");
        QueryDatabase database = node.get(QueryDatabase.class);
        String plan = database.read(
                Duration.ofSeconds(10),
                () -> database.sql().queryForObject("explain (analyze, buffers, format json) " + query, String.class));
        JsonNode top = JsonMapper.shared().readTree(plan).at("/0/Plan");
        return top.path("Shared Hit Blocks").intValue()
                + top.path("Shared Read Blocks").intValue();
    }

    private void assertFoundFromTheTurnOf(String account, String detail) {
        sql.update("update ledger.checkpoint set replayed_at = now() - interval '30 days' where account = ?", account);
        assertThat(Audits.run(audit, Depth.INCREMENTAL)).isEqualTo(new Audits.Outcome(List.of(), 0));

        assertThat(Audits.run(audit, DAILY).found()).containsExactly(account + ": " + detail);
        assertThat(Audits.run(audit, Depth.INCREMENTAL).found()).containsExactly(account + ": " + detail);
    }

    private void assertFoundUntilMended(String table, String column, String row) {
        String change = "update projection.%s set %s = %2$s %s 1 where %s";
        damage(change.formatted(table, column, "+", row));
        List<Discrepancy> found = Audits.run(audit, Depth.INCREMENTAL).discrepancies();
        assertThat(found).map(Discrepancy::detail).containsExactly("A replay differs from " + table);
        assertThat(Audits.run(audit, Depth.INCREMENTAL).discrepancies()).isEqualTo(found);
        assertThat(Audits.run(audit, Depth.FULL).discrepancies()).isEqualTo(found);

        damage(change.formatted(table, column, "-", row));
        assertThat(Audits.run(audit, Depth.INCREMENTAL).found()).isEmpty();
    }

    private void append(History account) {
        node.append(account);
        node.awaitCaughtUp();
    }

    private void damage(String statement) {
        assertThat(new JdbcTemplate(tables).update(statement)).isPositive();
    }

    private void tamper(String statement) {
        sql.execute("alter table ledger.event disable trigger append_only; " + statement);
    }
}
