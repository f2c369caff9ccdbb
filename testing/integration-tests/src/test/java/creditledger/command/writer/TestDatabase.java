package creditledger.command.writer;

import com.zaxxer.hikari.HikariDataSource;
import creditledger.embedded.EmbeddedDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.util.FileSystemUtils;

/** A fresh event store on real PostgreSQL, whose clock stands still until the test moves it. */
final class TestDatabase implements AutoCloseable {
    private static final EmbeddedDatabase SERVER = startServer();
    private static final AtomicInteger NAMES = new AtomicInteger();

    final HikariDataSource pool = new HikariDataSource();
    final JdbcTemplate sql = new JdbcTemplate(pool);

    TestDatabase() {
        pool.setJdbcUrl(SERVER.createDatabase("ledger_" + NAMES.incrementAndGet()));
        pool.setUsername(SERVER.username());
        pool.setPassword(SERVER.password());
        pool.setMinimumIdle(0);
        pool.setConnectionInitSql("set search_path = public, pg_catalog");
        Flyway.configure()
                .dataSource(pool)
                .locations("classpath:db/ledger")
                .load()
                .migrate();
        sql.execute("""
                create table public.clock as select timestamptz '2030-01-01T00:00:00Z' as time;
                create function public.clock_timestamp() returns timestamptz language sql as 'select time from clock';
                create function public.now() returns timestamptz language sql as 'select time from clock'""");
    }

    void setTime(Instant time) {
        sql.update("update clock set time = ?", time.atOffset(ZoneOffset.UTC));
    }

    long count(String table) {
        return sql.queryForObject("select count(*) from " + table, Long.class);
    }

    /** Changes history, as a restore or an intruder would. */
    void tamper(String statement) {
        sql.execute("begin; set local session_replication_role = replica; " + statement + "; commit");
    }

    @Override
    public void close() {
        pool.close();
    }

    private static EmbeddedDatabase startServer() {
        try {
            Path folder = Files.createTempDirectory("ledger-test");
            EmbeddedDatabase server = EmbeddedDatabase.start(folder);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.close();
                FileSystemUtils.deleteRecursively(folder.toFile());
            }));
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    DataSource losingTheAnswerToTheFirstAppend() {
        AtomicBoolean lost = new AtomicBoolean();
        return new DelegatingDataSource(pool) {
            @Override
            public Connection getConnection() throws SQLException {
                return watch(
                        Connection.class,
                        super.getConnection(),
                        (method, result) -> result instanceof PreparedStatement statement
                                        && statement.toString().contains("ledger.append")
                                ? watch(PreparedStatement.class, statement, (call, rows) -> {
                                    if (call.equals("executeQuery") && lost.compareAndSet(false, true)) {
                                        throw new SQLException("The connection was lost", "08006");
                                    }
                                    return rows;
                                })
                                : result);
            }
        };
    }

    private interface AfterCall {
        Object handle(String method, Object result) throws SQLException;
    }

    private static <T> T watch(Class<T> type, T target, AfterCall after) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    try {
                        return after.handle(method.getName(), method.invoke(target, arguments));
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }
}
