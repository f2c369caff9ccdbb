package creditledger.query.rebuild;

import static creditledger.query.QueryNode.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.projection.LossCheck;
import creditledger.query.projection.Projections;
import creditledger.query.projection.Projector;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.QueryTable;
import creditledger.store.Feed;
import creditledger.store.background.Leases.Lease;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

class RebuildTest {
    private static final DataSource STORE = Postgres.migrated("ledger");
    private static final DataSource TABLES = Postgres.migrated("query");
    private static final JdbcTemplate SQL = new JdbcTemplate(TABLES);
    private static final QueryNode NODE = new QueryNode(STORE, TABLES);

    /** All that the catalog says of the tables, the views and the functions, but for their object ids. */
    private static final String CATALOG = """
            select concat_ws(' ', c.oid::regclass, c.reloptions, c.relowner, coalesce(c.relacl, acldefault('r', c.relowner)),
                obj_description(c.oid), pg_get_indexdef(c.oid), pg_get_viewdef(c.oid),
                array(select concat_ws(' ', conname, pg_get_constraintdef(oid)) from pg_constraint where conrelid = c.oid order by 1),
                array(select concat_ws(' ', attname, atttypid, attcollation, attnotnull, attacl, col_description(c.oid, attnum))
                      from pg_attribute where attrelid = c.oid and attnum > 0 order by attnum))
            from pg_class c where c.relnamespace::regnamespace::text ~ '^(projection|reporting)'
            union all
            select concat_ws(' ', pg_get_functiondef(oid), proacl, obj_description(oid))
            from pg_proc where pronamespace::regnamespace::text ~ '^(projection|reporting)' order by 1""";

    @AfterAll
    static void stop() {
        NODE.close();
    }

    @Test
    void everyTableOfTheProjectionIsCheckedForDrift() {
        assertThat(NODE.column("select name from processor.live_table where name <> 'progress'"))
                .containsExactlyInAnyOrderElementsOf(NODE.get(QueryDatabase.class).tables().stream()
                        .map(QueryTable::name)
                        .toList());
    }

    @Test
    void whatTheSchemasHaveIsCarriedOver() throws InterruptedException {
        SQL.execute("""
                comment on table projection.operation is 'Noted';
                comment on column projection.operation.held is 'Noted';
                comment on index projection.operation_status is 'Noted';
                grant select on projection.credit_grant to pg_monitor with grant option;
                grant select (account) on projection.operation to public;
                create view reporting.own with (security_barrier) as select account from projection.operation;
                create function reporting.count_own() returns bigint return (select count(*) from projection.operation)""");
        NODE.append(new History("carried").grant("pay", 10, null).reserve("job", "pay", 7));
        List<String> catalog = NODE.column(CATALOG);
        List<String> table = NODE.column("select 'projection.operation'::regclass::oid");

        assertThat(rebuild().status()).isEqualTo(JobStatus.DONE);

        assertThat(NODE.column(CATALOG)).containsExactlyElementsOf(catalog);
        assertThat(NODE.column("select 'projection.operation'::regclass::oid")).isNotEqualTo(table);
        assertThat(NODE.column("select account from reporting.own where reporting.count_own() > 0"))
                .contains("carried");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "delete from projection.progress",
                "update projection.progress set position = 0, hash = repeat('0', 64)",
                "alter table projection.credit_grant add constraint broken check (false) not valid"
            })
    void itCuresAProjectionThatHasStopped(String damage) throws InterruptedException {
        History history = new History("stopped-" + UUID.randomUUID());
        NODE.append(history.grant("first", 1, null));
        NODE.awaitCaughtUp();
        SQL.execute(damage);
        NODE.append(history.grant("second", 1, null));
        eventually().until(NODE.get(Projector.class)::stoppedOnFailure);

        assertThat(rebuild().status()).isEqualTo(JobStatus.DONE);

        NODE.append(history.grant("third", 1, null));
        NODE.awaitCaughtUp();
        eventually().until(() -> !NODE.get(Projector.class).stoppedOnFailure());
    }

    @Test
    void aLongReportDelaysTheSwapAndNotTheProjection() throws Exception {
        Rebuilds rebuilds = NODE.get(Rebuilds.class);
        History history = new History("waiting");
        NODE.append(history.grant("first", 1, null));
        long id;
        try (Connection report = TABLES.getConnection();
                Statement statement = report.createStatement()) {
            report.setAutoCommit(false);
            statement.execute("select from reporting.operation");
            id = rebuilds.request("tester").id();
            eventually()
                    .until(() -> !NODE.column(
                                    "select pid from pg_locks where not granted and relation = 'reporting.operation'::regclass")
                            .isEmpty());

            NODE.append(history.grant("second", 1, null));
            NODE.awaitCaughtUp();
            assertThat(rebuilds.request("another").id()).isEqualTo(id);
        }
        assertThat(rebuilds.awaitEnd(id).status()).isEqualTo(JobStatus.DONE);
        assertThat(NODE.column("select available from reporting.account_balance where account = 'waiting'"))
                .containsExactly("2");
    }

    @Test
    void oneThatFailsSaysWhyAndLeavesAllAsItWas() throws InterruptedException {
        SQL.execute("create materialized view reporting.frozen as select account from projection.operation");
        try {
            List<String> catalog = NODE.column(CATALOG);

            Rebuild rebuild = rebuild();

            assertThat(rebuild.status()).isEqualTo(JobStatus.FAILED);
            assertThat(rebuild.error()).contains("other objects depend on it");
            assertThat(NODE.column(CATALOG)).isEqualTo(catalog);
        } finally {
            SQL.execute("drop materialized view reporting.frozen");
        }
    }

    @Test
    void aNodeThatHasLostTheLeaseCommitsNothing() {
        var formerLease = new Lease("rebuild", -1, Long.MAX_VALUE);
        var shadow = new ShadowTables(
                NODE.get(QueryDatabase.class),
                NODE.get(Projections.class),
                NODE.get(LossCheck.class),
                NODE.get(Feed.class),
                formerLease);

        assertThatThrownBy(shadow::create).isInstanceOf(ShadowTables.LeaseLost.class);
        assertThat(NODE.column("select nspname from pg_namespace")).doesNotContain("projection_next");
    }

    @Test
    void noAdvisoryLockHoldsItUp() throws Exception {
        try (Connection anyLogin = TABLES.getConnection();
                Statement statement = anyLogin.createStatement()) {
            statement.execute("select pg_advisory_lock(hashtext('credit-ledger rebuild'))");
            Rebuilds rebuilds = NODE.get(Rebuilds.class);
            rebuilds.request("tester");

            eventually().until(() -> rebuilds.latest().orElseThrow().status() == JobStatus.DONE);
        }
    }

    private static Rebuild rebuild() throws InterruptedException {
        Rebuilds rebuilds = NODE.get(Rebuilds.class);
        return rebuilds.awaitEnd(rebuilds.request("tester").id());
    }
}
