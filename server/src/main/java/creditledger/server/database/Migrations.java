package creditledger.server.database;

import creditledger.server.settings.StartupException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** Brings a schema up to date. Each has a history table of its own, so the two can share a database with others' tables. */
final class Migrations {
    private static final int OLDEST_POSTGRESQL = 15;

    /** Flyway's own lock starts only once the schema and its history table exist. */
    private static final String TAKE_TURN = "select pg_advisory_xact_lock(hashtext('credit-ledger migrations'))";

    private Migrations() {}

    /** Runs {@code classpath:db/<schema>}. */
    static void run(DatabaseAddress address, String schema) {
        DataSource database = address.unpooled();
        try (Connection turn = database.getConnection();
                Statement statement = turn.createStatement()) {
            requireSuitable(address, statement);
            turn.setAutoCommit(false);
            statement.execute(TAKE_TURN);
            Flyway.configure()
                    .dataSource(database)
                    .schemas(schema)
                    .locations("classpath:db/" + schema)
                    .load()
                    .migrate();
        } catch (SQLException e) {
            throw new StartupException("The database " + address + " cannot be reached: " + e.getMessage());
        } catch (FlywayException e) {
            throw new StartupException("The schema " + schema + " in " + address + " could not be migrated: "
                    + String.valueOf(e.getMessage()).replace(address.url(), address.toString()));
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
}
