package creditledger.server.database;

import com.zaxxer.hikari.HikariDataSource;
import creditledger.embedded.EmbeddedDatabase;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Where a database is and how to log in. As text, it shows nothing that could be a password. */
record DatabaseAddress(
        String url, @Nullable String username, @Nullable String password) {
    private static final Pattern LOGIN_IN_HOST = Pattern.compile("^jdbc:postgresql://[^?]*@");

    /** Of the URL's hosts, whichever takes writes just now. A standby would answer a fresh read with old entries. */
    private static final Map<String, String> ONLY_THE_PRIMARY =
            Map.of("targetServerType", "primary", "hostRecheckSeconds", "1");

    static DatabaseAddress of(EmbeddedDatabase embedded) {
        return new DatabaseAddress(embedded.jdbcUrl(), embedded.username(), embedded.password());
    }

    /** An empty URL is refused: falling back on another database would split the ledger in two. */
    static Optional<DatabaseAddress> of(Settings settings, String prefix) {
        return settings.text(prefix + ".url").map(url -> {
            if (LOGIN_IN_HOST.matcher(url).find() || Driver.parseURL(url, null) == null) {
                String variable = Settings.variable(prefix);
                throw new StartupException(
                        "%s_URL must look like jdbc:postgresql://host:5432/database, with the login in %s_USERNAME and _PASSWORD"
                                .formatted(variable, variable));
            }
            return new DatabaseAddress(
                    url,
                    settings.text(prefix + ".username").orElse(null),
                    settings.text(prefix + ".password").orElse(null));
        });
    }

    DatabaseAddress orLoginOf(DatabaseAddress other) {
        return username == null && password == null ? new DatabaseAddress(url, other.username, other.password) : this;
    }

    /** With no limit on a statement's time, because a migration may be long, or wait for another node's. */
    DataSource unpooled() {
        var source = new DriverManagerDataSource(url);
        source.setUsername(username);
        source.setPassword(password);
        Properties limits = new Properties();
        limits.putAll(ONLY_THE_PRIMARY);
        limits.setProperty("loginTimeout", "15");
        source.setConnectionProperties(limits);
        return source;
    }

    /** The timeouts turn an outage into a 503 within seconds. Parameters in the URL override the driver's. */
    HikariDataSource pool(String name) {
        HikariDataSource pool = new HikariDataSource();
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
        ONLY_THE_PRIMARY.forEach(pool::addDataSourceProperty);
        pool.addDataSourceProperty("connectTimeout", "2");
        pool.addDataSourceProperty("socketTimeout", "10");
        pool.addDataSourceProperty("tcpKeepAlive", "true");
        // An error's detail quotes whole rows, which would put callers' reasons and metadata in the log.
        pool.addDataSourceProperty("logServerErrorDetail", "false");
        return pool;
    }

    /** It gives up early, because the primary can answer instead, and need not be there when the node starts. */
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

    @Override
    public String toString() {
        return url.replaceFirst("[?;&].*", "");
    }
}
