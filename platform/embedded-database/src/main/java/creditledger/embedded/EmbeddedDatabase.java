package creditledger.embedded;

import creditledger.embedded.PrivateFiles.FolderLock;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * A durable PostgreSQL on loopback, behind a password, that keeps its data in a folder. It stops when it is closed or
 * the JVM exits. While it runs, {@code database.properties} in the folder says how to connect.
 */
public final class EmbeddedDatabase implements AutoCloseable {
    private final FolderLock lock;
    private final Cluster cluster;
    private final Login login;
    private final Thread stopAtExit = new Thread(this::close, "embedded-database-stop");
    private boolean closed;

    private EmbeddedDatabase(FolderLock lock, Cluster cluster, Login login) {
        this.lock = lock;
        this.cluster = cluster;
        this.login = login;
    }

    public static EmbeddedDatabase start(Path dataDir) {
        return start(dataDir, Map.of());
    }

    /** The settings are PostgreSQL's, such as {@code commit_delay}, and last until it stops. */
    public static EmbeddedDatabase start(Path dataDir, Map<String, String> settings) {
        if (!FileSystems.getDefault().supportedFileAttributeViews().contains("unix")) {
            throw new EmbeddedDatabaseException("The embedded database needs Linux, macOS or WSL");
        }
        try {
            Path home = PrivateFiles.folder(dataDir.resolve("postgres"));
            FolderLock lock = FolderLock.take(home);
            try {
                return start(lock, new Cluster(home, Launcher.suitedTo(home)), dataDir, settings);
            } catch (IOException | RuntimeException e) {
                lock.close();
                throw e;
            }
        } catch (IOException e) {
            throw new EmbeddedDatabaseException("The embedded database in " + dataDir + " did not start", e);
        }
    }

    private static EmbeddedDatabase start(FolderLock lock, Cluster cluster, Path dataDir, Map<String, String> settings)
            throws IOException {
        cluster.stop();
        Path loginFile = dataDir.resolve("database.properties");
        Login login = cluster.exists() ? Login.read(loginFile) : Login.generate();
        if (!cluster.exists()) {
            login.write(loginFile, Login.USERNAME);
            cluster.create(login.password());
        }
        login = login.onFreePort();
        login.write(loginFile, Login.USERNAME);
        cluster.start(login.port(), settings);
        var database = new EmbeddedDatabase(lock, cluster, login);
        Runtime.getRuntime().addShutdownHook(database.stopAtExit);
        database.createDatabase(Login.DATABASE);
        return database;
    }

    /** Whether some process has the folder's database running. */
    public static boolean isInUse(Path dataDir) throws IOException {
        try {
            FolderLock.take(dataDir.resolve("postgres")).close();
            return false;
        } catch (EmbeddedDatabaseException inUse) {
            return true;
        }
    }

    /** For an owner whose own shutdown still needs the database, and which closes it afterwards. */
    public EmbeddedDatabase stopOnlyWhenClosed() {
        Runtime.getRuntime().removeShutdownHook(stopAtExit);
        return this;
    }

    public String jdbcUrl() {
        return login.jdbcUrl(Login.DATABASE);
    }

    public String username() {
        return Login.USERNAME;
    }

    public String password() {
        return login.password();
    }

    /** Not pooled: each connection is a new one. */
    public DataSource dataSource() {
        return dataSource(jdbcUrl());
    }

    /** For a URL that {@link #createDatabase} returned. */
    public DataSource dataSource(String jdbcUrl) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(jdbcUrl);
        source.setUser(username());
        source.setPassword(password());
        return source;
    }

    /** Creates the database unless it exists, and returns its JDBC URL. */
    public synchronized String createDatabase(String name) {
        try (Connection connection = dataSource(login.jdbcUrl("postgres")).getConnection();
                PreparedStatement find = connection.prepareStatement("select from pg_database where datname = ?");
                Statement create = connection.createStatement()) {
            find.setString(1, name);
            if (!find.executeQuery().next()) {
                create.execute("create database " + create.enquoteIdentifier(name, true));
            }
            return login.jdbcUrl(name);
        } catch (SQLException e) {
            throw new EmbeddedDatabaseException("The embedded database could not create " + name, e);
        }
    }

    /** Keeps a login that has one role's rights and no others. The file says how to connect with it. */
    public void admitReader(String username, String role, Path file) {
        try (Connection connection = dataSource().getConnection()) {
            Login reader =
                    new Login(login.port(), (Files.exists(file) ? Login.read(file) : Login.generate()).password());
            reader.admitReader(connection, username, role);
            reader.write(file, username);
        } catch (IOException | SQLException e) {
            throw new EmbeddedDatabaseException("The embedded database could not set up " + file, e);
        }
    }

    /** Stops the server and keeps its data. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (lock) {
            cluster.stop();
        } catch (IOException e) {
            throw new EmbeddedDatabaseException("The embedded database did not stop", e);
        }
    }
}
