package creditledger.query;

import creditledger.embedded.EmbeddedDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.util.FileSystemUtils;

/** The one PostgreSQL of this module's tests. */
public final class Postgres {
    private static final AtomicInteger COUNT = new AtomicInteger();
    private static final EmbeddedDatabase SERVER = start();

    private Postgres() {}

    /** A new database with the schema of {@code db/<side>}. */
    public static DataSource migrated(String side) {
        return migrated(side, "latest");
    }

    public static DataSource migrated(String side, String version) {
        DataSource database = SERVER.dataSource(SERVER.createDatabase(side + "_" + COUNT.incrementAndGet()));
        migrate(database, side, version);
        return database;
    }

    public static void migrate(DataSource database, String side, String version) {
        Flyway.configure()
                .dataSource(database)
                .locations("classpath:db/" + side)
                .target(version)
                .load()
                .migrate();
    }

    private static EmbeddedDatabase start() {
        try {
            Path folder = Files.createTempDirectory("query-side");
            EmbeddedDatabase server =
                    EmbeddedDatabase.start(folder, Map.of("autovacuum", "off")).stopOnlyWhenClosed();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.close();
                FileSystemUtils.deleteRecursively(folder.toFile());
            }));
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
