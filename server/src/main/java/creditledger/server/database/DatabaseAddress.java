package creditledger.server.database;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * Where a database is and how to log in. As text, it shows nothing that could be a password.
 *
 * @param watch picks the host for each connection; without one the driver does
 */
record DatabaseAddress(
        String url,
        @Nullable String username,
        @Nullable String password,
        @Nullable PrimaryWatch watch) implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DatabaseAddress.class);
    private static final Pattern LOGIN_IN_HOST = Pattern.compile("^jdbc:postgresql://[^?]*@");

    /** Loopback is told by spelling alone, because what a name resolves to can change. */
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[(::|(0:){7})1]|");

    DatabaseAddress(String url, @Nullable String username, @Nullable String password) {
        this(url, username, password, null);
    }

    /** The address under a prefix. A setting there without a URL is refused, as another database would be used. */
    static Optional<DatabaseAddress> of(Settings settings, String prefix) {
        String variable = Settings.variable(prefix);
        String url = settings.text(prefix + ".url").orElse(null);
        if (url == null) {
            List<String> strays = settings.given()
                    .filter(name ->
                            name.replace("_", "").matches(variable.replace("_", "") + "(?!HIKARI(?!JDBCURL)).*"))
                    .toList();
            if (!strays.isEmpty()) {
                throw new StartupException("Set %s_URL, or unset %s".formatted(variable, String.join(" and ", strays)));
            }
            return Optional.empty();
        }
        if (LOGIN_IN_HOST.matcher(url).find() || Driver.parseURL(url, null) == null) {
            throw new StartupException(
                    "%s_URL must look like jdbc:postgresql://host:5432/database, with the login in %s_USERNAME and _PASSWORD"
                            .formatted(variable, variable));
        }
        return Optional.of(new DatabaseAddress(
                url,
                settings.text(prefix + ".username").orElse(null),
                settings.text(prefix + ".password").orElse(null)));
    }

    DatabaseAddress orLoginOf(DatabaseAddress other) {
        return username == null && password == null ? new DatabaseAddress(url, other.username, other.password) : this;
    }

    /** Starts a watch if the URL names several hosts and asks for their primary. The result must then be closed. */
    DatabaseAddress watched() {
        Properties parsed = requireNonNull(Driver.parseURL(url, driverSettings()));
        String[] names = parsed.getProperty("PGHOST").split(",", -1);
        String[] ports = parsed.getProperty("PGPORT").split(",", -1);
        if (names.length == 1 || !parsed.getProperty("targetServerType").matches("primary|master")) {
            return this;
        }
        Properties login = driverSettings();
        login.setProperty("ApplicationName", "credit-ledger-watch");
        Optional.ofNullable(username).ifPresent(given -> login.setProperty("user", given));
        Optional.ofNullable(password).ifPresent(given -> login.setProperty("password", given));
        List<Host> hosts = IntStream.range(0, names.length)
                .mapToObj(i -> new Host(url, names[i], ports[i], login))
                .toList();
        return new DatabaseAddress(url, username, password, new PrimaryWatch(hosts));
    }

    /** True if a host is on another machine and the URL names no {@code sslmode}, which then is {@code verify-full}. */
    boolean verifiesByDefault() {
        Properties parsed = requireNonNull(Driver.parseURL(url, null));
        return parsed.getProperty("sslmode") == null
                && !Stream.of(parsed.getProperty("PGHOST").split(",", -1)).allMatch(LOOPBACK.asMatchPredicate());
    }

    /** The driver's settings for every connection. Parameters in the URL override them. */
    private Properties driverSettings() {
        Properties settings = new Properties();
        // Of the URL's hosts, whichever takes writes just now. A standby would answer a fresh read with old entries.
        settings.setProperty("targetServerType", "primary");
        settings.setProperty("hostRecheckSeconds", "1");
        if (verifiesByDefault()) {
            settings.setProperty("sslmode", "verify-full");
        }
        return settings;
    }

    /** Connections with no limit on a statement's time, because a migration may be long, or wait for another node's. */
    DriverManagerDataSource unpooled() {
        return unpooled(Map.of("loginTimeout", "15"));
    }

    private DriverManagerDataSource unpooled(Map<String, String> more) {
        DriverManagerDataSource source = source(driverSettings());
        requireNonNull(source.getConnectionProperties()).putAll(more);
        source.setUsername(username);
        source.setPassword(password);
        return source;
    }

    /** The settings are read at each connection, so later changes to them count. */
    private DriverManagerDataSource source(Properties settings) {
        return new DriverManagerDataSource(url, settings) {
            @Override
            protected Connection getConnectionFromDriverManager(String urlOfAll, Properties all) throws SQLException {
                return watch == null ? super.getConnectionFromDriverManager(urlOfAll, all) : watch.connect(all);
            }
        };
    }

    HikariDataSource pool(String name) {
        return configure(new HikariDataSource(), name);
    }

    /** The timeouts turn an outage into a 503 within seconds. */
    <P extends HikariDataSource> P configure(P pool, String name) {
        pool.setPoolName(name);
        pool.setJdbcUrl(url);
        pool.setUsername(username);
        pool.setPassword(password);
        pool.setAutoCommit(true);
        pool.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        pool.setMaximumPoolSize(12);
        pool.setMinimumIdle(4);
        pool.setConnectionTimeout(2_000);
        pool.setValidationTimeout(1_000);
        pool.addDataSourceProperty("ApplicationName", "credit-ledger-" + name);
        pool.setDataSourceProperties(driverSettings());
        pool.addDataSourceProperty("connectTimeout", "2");
        pool.addDataSourceProperty("socketTimeout", "10");
        pool.addDataSourceProperty("tcpKeepAlive", "true");
        // An error's detail quotes whole rows, which would put callers' reasons and metadata in the log.
        pool.addDataSourceProperty("logServerErrorDetail", "false");
        if (watch != null) {
            pool.setDataSource(source(pool.getDataSourceProperties()));
        }
        return pool;
    }

    /** A replica's pool gives up early, because the primary can answer instead. The replica may be away at the start. */
    HikariDataSource replicaPool(String name) {
        HikariDataSource pool = pool(name);
        pool.setInitializationFailTimeout(-1);
        pool.setConnectionTimeout(500);
        pool.setValidationTimeout(250);
        pool.addDataSourceProperty("targetServerType", "any");
        pool.addDataSourceProperty("loadBalanceHosts", "true");
        pool.addDataSourceProperty("socketTimeout", "1");
        return pool;
    }

    /**
     * Refuses a pooler that moves a client from one session to another, which would lose {@code LISTEN}, prepared
     * statements and the settings that make commits durable. A database that is away passes.
     */
    void refuseTransactionPooler() {
        DataSource source = unpooled(Map.of("loginTimeout", "3", "socketTimeout", "10", "targetServerType", "any"));
        try (Connection first = source.getConnection()) {
            int session = backendOf(first);
            if (session == first.unwrap(PGConnection.class).getBackendPID()) {
                return;
            }
            try (Connection second = source.getConnection()) {
                // A transaction keeps its backend. So such a pooler either gives the first connection's backend to
                // the second, or moves the first to another.
                second.setAutoCommit(false);
                if (backendOf(second) == session || backendOf(first) != session) {
                    throw new StartupException(
                            "The database " + this + " is behind a pooler in transaction mode, such as "
                                    + "PgBouncer with pool_mode = transaction. Use pool_mode = session, or connect directly");
                }
            }
        } catch (SQLException e) {
            LOG.debug("The database {} could not be checked for a pooler", this, e);
        }
    }

    private static int backendOf(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("select pg_backend_pid()")) {
            row.next();
            return row.getInt(1);
        }
    }

    @Override
    public void close() {
        if (watch != null) {
            watch.close();
        }
    }

    @Override
    public String toString() {
        return url.replaceFirst("[?;&].*", "");
    }
}
