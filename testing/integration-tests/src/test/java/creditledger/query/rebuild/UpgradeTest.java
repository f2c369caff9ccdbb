package creditledger.query.rebuild;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.api.refusal.RefusedException;
import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
import creditledger.query.projection.LostEntries.Loss;
import creditledger.reconciliation.audit.Audit;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

/** The query database has the first release's schema, a view of a user's own, and one entry that the store has lost. */
class UpgradeTest {
    private static final String FIRST_RELEASE = "6";

    /** All that a tool can see of the schema reporting, but for how its views and functions work. */
    private static final String INTERFACE = """
            select concat_ws(' ', c.relname, c.relacl, obj_description(c.oid), attnum, attname, atttypid, atttypmod,
                             attcollation)
            from pg_class c join pg_attribute on attrelid = c.oid where relnamespace = 'reporting'::regnamespace
            union all
            select format('The comment on %s.%s: %s', c.relname, attname, col_description(c.oid, attnum))
            from pg_class c join pg_attribute on attrelid = c.oid where relnamespace = 'reporting'::regnamespace
            union all
            select concat_ws(' ', proname, pg_get_function_arguments(oid), pg_get_function_result(oid), proacl, obj_description(oid))
            from pg_proc where pronamespace = 'reporting'::regnamespace order by 1""";

    private final DataSource store = Postgres.migrated("ledger");
    private final DataSource tables = Postgres.migrated("query", FIRST_RELEASE);
    private final JdbcTemplate sql = new JdbcTemplate(tables);

    @BeforeEach
    void fillAsReleased() {
        sql.execute("""
                create view public.own as select account, actor, metadata from reporting.ledger_entry;
                update projection.progress set position = 1, hash = repeat('1', 64);
                insert into projection.ledger_entry values (1, 5, 5, 0, 5, 0, now(), 'gone', 'granted', 'pay', null, null, '1', '{}');
                insert into projection.account_balance values (1, 5, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, null, null, 'gone', '1')""");
    }

    @Test
    void theReportingSchemaKeepsItsInterface() {
        List<String> released = sql.queryForList(INTERFACE, String.class);

        Postgres.migrate(tables, "query", "latest");

        List<String> today = sql.queryForList(INTERFACE, String.class);
        assertThat(released)
                .hasSizeGreaterThan(140)
                .filteredOn(line -> !today.contains(line))
                .map(line -> line.replaceFirst(":.*", ""))
                .as(
                        "what differs, which is only the wording that chargebacks, debt, shortfalls of charges and plans need")
                .containsExactlyInAnyOrder(
                        "The comment on account_balance.debt",
                        "The comment on account_balance.revoked",
                        "The comment on credit_grant.sequence",
                        "The comment on credit_grant.status",
                        "The comment on grant_movement.grant_id",
                        "The comment on grant_movement.move",
                        "The comment on ledger_entry.shortfall");
    }

    @Test
    void nothingGivesAPartialAnswerUntilTheTablesHaveRebuiltThemselves() {
        assertThat(Audit.standalone(store, tables).checksQueryTables())
                .as("before the migration")
                .isFalse();
        Postgres.migrate(tables, "query", "latest");
        sql.execute("insert into processor.lease values ('rebuild', gen_random_uuid(), 1, 'infinity')");
        List<Loss> lost = new CopyOnWriteArrayList<>();

        try (QueryNode node = new QueryNode(store, tables, lost::addAll)) {
            node.append(new History("acme").grant("pay", 10, null).reserve("job", "pay", 7));

            for (Consistency consistency : Consistency.values()) {
                assertThatThrownBy(() -> node.get(Reads.class).ofAccount("other", consistency, now -> "partial"))
                        .isInstanceOfSatisfying(
                                RefusedException.class,
                                refused -> assertThat(refused.problem().detail())
                                        .isEqualTo("The query tables are being rebuilt: 0% of the entries are read"));
            }
            assertThat(reports())
                    .hasSizeGreaterThan(8)
                    .allSatisfy(report -> assertThatThrownBy(() -> sql.execute("select from " + report))
                            .rootCause()
                            .hasMessageContaining("being rebuilt"));
            assertThat(Audit.standalone(store, tables).checksQueryTables()).isFalse();

            sql.execute("update processor.lease set lapses_at = now()");
            node.awaitCaughtUp();

            assertThat(node.column("select concat_ws(' ', account, actor, metadata) from own"))
                    .containsExactly("acme tester {}", "acme tester {}");
            assertThat(lost).extracting(Loss::account).containsExactly("gone");
            assertThat(node.column("select nspname from pg_namespace where nspname ~ '^projection'"))
                    .containsExactly("projection");
            assertThat(Audit.standalone(store, tables).checksQueryTables()).isTrue();
        }
    }

    private List<String> reports() {
        return sql.queryForList("""
                select 'reporting.' || viewname from pg_views where schemaname = 'reporting' and viewname <> 'freshness'
                union all select 'public.own'
                union all select 'reporting.total_close(''2020-01-01'', ''2021-01-01'')'
                union all select 'reporting.sequence_before(''acme'', now()) s where s >= 0'""", String.class);
    }
}
