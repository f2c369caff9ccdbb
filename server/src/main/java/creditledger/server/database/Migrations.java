package creditledger.server.database;

import static java.util.Objects.requireNonNull;

import creditledger.server.settings.StartupException;
import creditledger.store.FormatLevel;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Callable;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.configuration.Configuration;
import org.flywaydb.core.internal.database.base.Table;
import org.flywaydb.core.internal.jdbc.JdbcConnectionFactory;
import org.flywaydb.core.internal.jdbc.StatementInterceptor;
import org.flywaydb.core.internal.jdbc.TransactionalExecutionTemplate;
import org.flywaydb.database.postgresql.PostgreSQLConnection;
import org.flywaydb.database.postgresql.PostgreSQLDatabase;
import org.flywaydb.database.postgresql.PostgreSQLDatabaseType;
import org.springframework.jdbc.core.JdbcTemplate;

/** Brings a schema up to date. Each has a history table of its own, so the two can share a database with others' tables. */
public final class Migrations {
    private static final int OLDEST_POSTGRESQL = 15;

    /**
     * Nodes take turns by creating this schema and never committing it: a second creation waits for the first to roll
     * back. Unlike an advisory lock that needs a privilege, and unlike a table's lock it works in an empty database.
     */
    private static final String TAKE_TURN = "create schema credit_ledger_migrating";

    /** Nodes of the first release keep no row of {@code ledger.node}, and a later one has no pool before it has migrated. */
    private static final String SESSIONS_OF_LEVEL_1 = """
        select string_agg(distinct coalesce(host(client_addr), 'an unknown address'), ', ') from pg_stat_activity
        where datname = current_database() and application_name like 'credit-ledger-%'
          and has_table_privilege(usesysid, to_regclass('ledger.event'), 'insert')""";

    private static final String TLS_HINT =
            " (A database on another machine needs a verified certificate. Add sslrootcert=<its CA's file> to the URL, or name another sslmode there)";

    private Migrations() {}

    /** Runs {@code classpath:db/<schema>}. */
    static void run(DatabaseAddress address, String schema) {
        address.refuseTransactionPooler();
        DataSource database = address.unpooled();
        try (Connection turn = database.getConnection();
                Statement statement = turn.createStatement()) {
            requireSuitable(address, statement);
            turn.setAutoCommit(false);
            statement.execute(TAKE_TURN);
            if (schema.equals("ledger")) {
                requireCompatible(database);
            }
            Flyway.configure()
                    .dataSource(database)
                    .schemas(schema)
                    .locations("classpath:db/" + schema)
                    // In one transaction, so that the former jar still runs after an upgrade that fails.
                    .group(true)
                    .load()
                    .migrate();
            turn.rollback();
        } catch (SQLException e) {
            throw new StartupException("The database " + address + " cannot be reached: " + e.getMessage()
                    + (address.verifiesByDefault() ? TLS_HINT : ""));
        } catch (FlywayException e) {
            throw new StartupException("The schema " + schema + " in " + address + " could not be migrated: "
                    + String.valueOf(e.getMessage()).replace(address.url(), address.toString()));
        }
    }

    /** Refuses a database that is too new for this jar, or whose migration would break nodes that still run. */
    private static void requireCompatible(DataSource database) {
        JdbcTemplate sql = new JdbcTemplate(database);
        int level = levelOf(sql);
        requireReadable(level);
        String running = level == 1 ? sql.queryForObject(SESSIONS_OF_LEVEL_1, String.class) : null;
        if (running != null) {
            throw new StartupException("Nodes of the first release are connected to the database, from " + running
                    + ". Stop them all first: they cannot run beside this jar. Nothing was changed");
        }
    }

    /** An empty database counts as level 1. */
    static int levelOf(JdbcTemplate sql) {
        return sql.queryForObject("select to_regclass('ledger.format')::text", String.class) == null
                ? 1
                : requireNonNull(sql.queryForObject("select level from ledger.format", Integer.class));
    }

    static void requireReadable(int level) {
        if (level > FormatLevel.highest()) {
            throw new StartupException(
                    "The database is at format level %d, and this jar reads only up to %d. Use a newer jar"
                            .formatted(level, FormatLevel.highest()));
        }
    }

    private static void requireSuitable(DatabaseAddress address, Statement statement) throws SQLException {
        int version = statement.getConnection().getMetaData().getDatabaseMajorVersion();
        try (ResultSet encoding = statement.executeQuery("show server_encoding")) {
            encoding.next();
            if (version < OLDEST_POSTGRESQL || !encoding.getString(1).equals("UTF8")) {
                throw new StartupException("The database %s must be PostgreSQL %s or later in UTF8, and is %s in %s"
                        .formatted(address, OLDEST_POSTGRESQL, version, encoding.getString(1)));
            }
        }
    }

    /** A Flyway plug-in that leaves out Flyway's advisory lock, which any login could hold. The turn does its work. */
    public static final class WithoutAdvisoryLock extends PostgreSQLDatabaseType {
        @Override
        public int getPriority() {
            return super.getPriority() + 1;
        }

        @Override
        public PostgreSQLDatabase createDatabase(
                Configuration configuration, JdbcConnectionFactory connections, StatementInterceptor interceptor) {
            return new PostgreSQLDatabase(configuration, connections, interceptor) {
                @Override
                protected PostgreSQLConnection doGetConnection(Connection connection) {
                    return new PostgreSQLConnection(this, connection) {
                        @Override
                        @SuppressWarnings("rawtypes") // Flyway declares it so.
                        public <T> T lock(Table table, Callable<T> work) {
                            return new TransactionalExecutionTemplate(getJdbcConnection(), true).execute(work);
                        }
                    };
                }
            };
        }
    }
}
