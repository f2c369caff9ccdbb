package creditledger.query.projection;

import static creditledger.query.QueryNode.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class ProjectionTest {
    private static final DataSource STORE = Postgres.migrated("ledger");
    private static final DataSource TABLES = Postgres.migrated("query");
    private static final JdbcTemplate SQL = new JdbcTemplate(TABLES);
    private static final QueryNode NODE = new QueryNode(STORE, TABLES);

    @AfterAll
    static void stop() {
        NODE.close();
    }

    @Test
    void theTablesAreTheSameHoweverTheFeedIsCutIntoPages() {
        List<Consumer<History>> steps = List.of(
                history -> history.grant("pay", 10, History.FAR).grant("gift", 5, null),
                history -> history.reserve("job", "pay", 7),
                history -> history.release("job", "pay"),
                history -> history.reserve("job", "pay", 4).reserve("open", "gift", 2),
                history -> history.capture("job", "pay"),
                history -> history.revoke("gift", 3));
        History whole = new History("whole");
        History cut = new History("cut");
        for (Consumer<History> step : steps) {
            step.accept(whole);
            step.accept(cut);
            NODE.append(cut);
            NODE.awaitCaughtUp();
        }
        NODE.append(whole);
        NODE.awaitCaughtUp();

        for (String account : List.of("whole", "cut")) {
            assertThat(rows(
                            "account_balance",
                            account,
                            "sequence, available, reserved, granted, captured, released, revoked"))
                    .containsExactly("8 6 2 15 4 7 3");
            assertThat(rows("operation", account, "operation_id, status, held, captured, reason"))
                    .containsExactly("job captured 0 4 reason 5", "open held 2 0 reason 6");
            assertThat(rows(
                            "credit_grant",
                            account,
                            "grant_id, status, remaining, held, expires_at at time zone 'UTC'"))
                    .containsExactly("pay active 6 0 9999-12-31 23:59:59.999", "gift revoked 0 2");
            assertThat(rows("ledger_entry", account, "type, amount, delta, idempotency_key, actor, reason, metadata"))
                    .hasSize(8)
                    .contains("reserved 7 -7 key-3 tester reason 3 {}");
        }
    }

    @Test
    void aFailingHandlerKeepsNeitherTokenNorRowsAndSkipsNothing() {
        NODE.awaitCaughtUp();
        String token = token();
        // A sequence outlives the rollback, so it counts the attempts.
        SQL.execute("create sequence attempts");
        SQL.execute(
                "alter table projection.credit_grant add constraint broken check (nextval('attempts') < 0) not valid");
        try {
            NODE.append(new History("failing").grant("pay", 10, null));
            eventually().until(() -> SQL.queryForObject("select last_value from attempts", Long.class) >= 2);

            assertThat(token()).isEqualTo(token);
            assertThat(rows("account_balance", "failing", "available")).isEmpty();
        } finally {
            SQL.execute("alter table projection.credit_grant drop constraint broken");
        }
        NODE.awaitCaughtUp();

        assertThat(rows("credit_grant", "failing", "remaining")).containsExactly("10");
    }

    @Test
    void theTokenNamesItsEntryAndLeavesNoLargeObject() {
        NODE.append(new History("token").grant("pay", 10, null));
        NODE.awaitCaughtUp();

        assertThat(token()).contains(NODE.get(Feed.class).end().hash());
        assertThat(NODE.column("select oid from pg_largeobject_metadata")).isEmpty();
    }

    @Test
    void aPageFromANodeThatLostItsPlaceIsRefused() {
        NODE.append(new History("fenced").grant("pay", 10, null));
        NODE.awaitCaughtUp();
        FeedPage stale = FeedPage.read(NODE.get(Feed.class), FeedPosition.START);

        QueryDatabase tables = NODE.get(QueryDatabase.class);
        assertThatThrownBy(() -> tables.inTransaction(() -> {
                    tables.beginWriting(QueryDatabase.LIVE_SCHEMA);
                    NODE.get(Projections.class).advance(stale);
                    return true;
                }))
                .hasMessageContaining("no longer stand");
    }

    @Test
    void aBacklogOfSeveralPagesIsAppliedOnce() {
        History busy = new History("busy").grant("pay", 30_000, null);
        IntStream.range(0, 25_000).forEach(job -> busy.reserve("job-" + job, "pay", 1));
        FeedPosition before = NODE.get(Feed.class).end();
        NODE.append(busy);
        NODE.awaitCaughtUp();

        assertThat(FeedPage.read(NODE.get(Feed.class), before).full()).isTrue();
        assertThat(rows("credit_grant", "busy", "remaining, held")).containsExactly("5000 25000");
    }

    @Test
    void anIdleLedgerIsKnownToBeCurrent() {
        Instant now = Progress.of(NODE.get(QueryDatabase.class)).now();

        eventually()
                .until(() ->
                        Progress.of(NODE.get(QueryDatabase.class)).currentAsOf().isAfter(now));
    }

    private static String token() {
        return NODE.column("select convert_from(token, 'UTF8') from processor.token")
                .get(0);
    }

    private static List<String> rows(String view, String account, String columns) {
        return NODE.column("select concat_ws(' ', %s) from reporting.%s where account = '%s' order by sequence"
                .formatted(columns, view, account));
    }
}
