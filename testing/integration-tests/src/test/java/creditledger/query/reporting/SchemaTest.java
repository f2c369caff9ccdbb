package creditledger.query.reporting;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.postgresql.ds.PGSimpleDataSource;
import org.springframework.jdbc.core.JdbcTemplate;

class SchemaTest {
    private static final DataSource TABLES = Postgres.migrated("query");

    @Test
    void everyViewColumnAndFunctionHasAComment() {
        assertThat(new JdbcTemplate(TABLES).queryForList("""
                        select col_description(c.oid, n) from pg_class c, generate_series(1, c.relnatts) n
                        where c.relnamespace = 'reporting'::regnamespace
                        union all select obj_description(oid, 'pg_class') from pg_class where relnamespace = 'reporting'::regnamespace
                        union all select obj_description(oid, 'pg_proc') from pg_proc where pronamespace = 'reporting'::regnamespace
                        """, String.class))
                .hasSizeGreaterThan(70)
                .doesNotContainNull();
    }

    @Test
    void anOwnerThatMayNotCreateRolesMigratesAndLaterEquipsTheRoleThatAnAdministratorMade() {
        JdbcTemplate admin = new JdbcTemplate(TABLES);
        admin.execute("create role plain login password 'plain'");
        admin.execute("create database owned owner plain");
        PGSimpleDataSource owned = new PGSimpleDataSource();
        owned.setUrl(((PGSimpleDataSource) TABLES).getUrl());
        owned.setDatabaseName("owned");
        owned.setUser("plain");
        owned.setPassword("plain");
        Flyway flyway = Flyway.configure()
                .dataSource(owned)
                .locations("classpath:db/query")
                .load();

        flyway.migrate();
        admin.execute("create role reporting_on_owned");
        flyway.migrate();

        String mayRead = "select has_table_privilege('reporting_on_owned', 'reporting.ledger_entry', 'select')";
        assertThat(new JdbcTemplate(owned).queryForObject(mayRead, Boolean.class))
                .isTrue();
        assertThat(admin.queryForObject(mayRead, Boolean.class))
                .as("in another ledger on the server")
                .isFalse();
    }

    @Test
    void theTablesAreNotCalledCompletePastAnAppendThatIsStillCommitting() throws SQLException {
        DataSource store = Postgres.migrated("ledger");
        try (Connection append = store.getConnection();
                Statement statement = append.createStatement()) {
            statement.execute("begin; lock table ledger.append_lock in share update exclusive mode");
            try (QueryNode node = new QueryNode(store, TABLES)) {
                awaitFreshness(node, "current_as_of > 'epoch'");
                assertThat(node.column("select complete_through = 'epoch' from reporting.freshness"))
                        .containsExactly("t");

                statement.execute("rollback");
                awaitFreshness(node, "complete_through > 'epoch'");
                assertThat(node.column(
                                "select complete_through <= now() - interval '5 seconds' from reporting.freshness"))
                        .containsExactly("t");
            }
        }
    }

    private static void awaitFreshness(QueryNode node, String condition) {
        QueryNode.eventually()
                .until(() -> !node.column("select 1 from reporting.freshness where " + condition)
                        .isEmpty());
    }
}
