package creditledger.server.database;

import com.zaxxer.hikari.HikariDataSource;
import creditledger.embedded.EmbeddedDatabase;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Where a node's databases are.
 *
 * @param query the main database, unless the settings give the query tables their own
 * @param embedded the main database itself, if this process started it and so must stop it
 */
public record Databases(
        DatabaseAddress main,
        DatabaseAddress query,
        Optional<DatabaseAddress> replica,
        @Nullable EmbeddedDatabase embedded)
        implements AutoCloseable {
    /** Starts the embedded database if the settings name no other, but only once they have all been checked. */
    static Databases of(Settings settings) {
        Optional<DatabaseAddress> external = DatabaseAddress.of(settings, "spring.datasource");
        return external.map(main -> of(settings, main, null)).orElseGet(() -> startEmbedded(settings));
    }

    private static Databases startEmbedded(Settings settings) {
        Stream.of("ledger.query.datasource", "ledger.query.replica")
                .forEach(prefix -> DatabaseAddress.of(settings, prefix));
        return of(settings, EmbeddedDatabase.start(settings.dataDir()));
    }

    static Databases of(Settings settings, EmbeddedDatabase started) {
        return of(settings, new DatabaseAddress(started.jdbcUrl(), started.username(), started.password()), started);
    }

    private static Databases of(Settings settings, DatabaseAddress given, @Nullable EmbeddedDatabase embedded) {
        DatabaseAddress main = given.watched();
        DatabaseAddress query = DatabaseAddress.of(settings, "ledger.query.datasource")
                .map(own -> own.orLoginOf(main).watched())
                .orElse(main);
        return new Databases(
                main,
                query,
                DatabaseAddress.of(settings, "ledger.query.replica").map(own -> own.orLoginOf(query)),
                embedded);
    }

    @Override
    public void close() {
        query.close();
        main.close();
        if (embedded != null) {
            embedded.close();
        }
    }

    /** The databases that a node with these settings would use, for reading only. Nothing is created or migrated. */
    public static final class ReadOnlyDatabases implements AutoCloseable {
        private final Databases owner;
        private final HikariDataSource main;
        private final HikariDataSource query;

        public ReadOnlyDatabases(Settings settings) throws IOException {
            owner = DatabaseAddress.of(settings, "spring.datasource").isPresent() ? of(settings) : existing(settings);
            main = readOnly(owner.main());
            query = readOnly(owner.query());
            try {
                Migrations.requireReadable(Migrations.levelOf(new JdbcTemplate(main)));
            } catch (RuntimeException e) {
                close();
                throw e;
            }
        }

        public DataSource main() {
            return main;
        }

        /** Empty if the query tables are in a database that the settings do not name. */
        public Optional<DataSource> query() {
            Boolean hasTables = new JdbcTemplate(query)
                    .queryForObject("select to_regnamespace('projection') is not null", Boolean.class);
            return Boolean.TRUE.equals(hasTables) ? Optional.of(query) : Optional.empty();
        }

        private static Databases existing(Settings settings) throws IOException {
            Path dataDir = settings.dataDir();
            Path file = dataDir.resolve("database.properties");
            if (!Files.exists(file)) {
                throw new StartupException(
                        "There is no database in " + dataDir + ". Set LEDGER_DATA_DIR or SPRING_DATASOURCE_URL");
            }
            if (!EmbeddedDatabase.isInUse(dataDir)) {
                return startEmbedded(settings);
            }
            Properties login = PropertiesLoaderUtils.loadProperties(new FileSystemResource(file));
            return of(
                    settings,
                    new DatabaseAddress(
                            login.getProperty("url"), login.getProperty("username"), login.getProperty("password")),
                    null);
        }

        private static HikariDataSource readOnly(DatabaseAddress address) {
            address.refuseTransactionPooler();
            HikariDataSource pool = address.pool("verify");
            pool.setMinimumIdle(1);
            pool.setConnectionTimeout(15_000);
            pool.setConnectionInitSql("set default_transaction_read_only = on");
            return pool;
        }

        @Override
        public void close() {
            query.close();
            main.close();
            owner.close();
        }
    }
}
