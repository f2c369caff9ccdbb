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
import javax.sql.DataSource;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.jdbc.core.JdbcTemplate;

/** The databases that a node with these settings would use, for reading only. Nothing is created or migrated. */
public final class ReadOnlyDatabases implements AutoCloseable {
    private final MainDatabase owner;
    private final HikariDataSource main;
    private final HikariDataSource query;

    public ReadOnlyDatabases(Settings settings) throws IOException {
        Optional<MainDatabase> external = MainDatabase.external(settings);
        owner = external.isPresent() ? external.get() : embedded(settings.dataDir());
        main = readOnly(owner.address());
        query = readOnly(owner.queryAddress(settings));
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

    private static MainDatabase embedded(Path dataDir) throws IOException {
        Path file = dataDir.resolve("database.properties");
        if (!Files.exists(file)) {
            throw new StartupException(
                    "There is no database in " + dataDir + ". Set LEDGER_DATA_DIR or SPRING_DATASOURCE_URL");
        }
        if (!EmbeddedDatabase.isInUse(dataDir)) {
            return MainDatabase.of(EmbeddedDatabase.start(dataDir));
        }
        Properties login = PropertiesLoaderUtils.loadProperties(new FileSystemResource(file));
        return new MainDatabase(
                new DatabaseAddress(
                        login.getProperty("url"), login.getProperty("username"), login.getProperty("password")),
                null);
    }

    private static HikariDataSource readOnly(DatabaseAddress address) {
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
