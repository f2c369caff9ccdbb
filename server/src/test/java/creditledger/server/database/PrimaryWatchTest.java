package creditledger.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import creditledger.embedded.EmbeddedDatabase;
import creditledger.web.Outages;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;

/** A primary, first in the URL, and a copy of it that is promoted while the primary goes on taking writes. */
class PrimaryWatchTest {
    private static final Map<String, String> COPYABLE = Map.of("wal_level", "replica");

    private EmbeddedDatabase old;
    private EmbeddedDatabase copy;

    @BeforeEach
    void start(@TempDir Path oldFolder, @TempDir Path copyFolder) throws Exception {
        EmbeddedDatabase.start(oldFolder, COPYABLE).close();
        assertThat(new ProcessBuilder("cp", "-Rp", oldFolder + "/.", copyFolder.toString())
                        .start()
                        .waitFor())
                .isZero();
        Path cluster = copyFolder.resolve("postgres/cluster");
        Files.setOwner(Files.createFile(cluster.resolve("standby.signal")), Files.getOwner(cluster));
        old = EmbeddedDatabase.start(oldFolder, COPYABLE);
        copy = EmbeddedDatabase.start(copyFolder, COPYABLE);
    }

    @AfterEach
    void stop() {
        old.close();
        copy.close();
    }

    @Test
    void aRunningNodeLeavesTheOldPrimaryAndDoesNotGoBackWhenTheNewOneIsAway() throws SQLException {
        try (DatabaseAddress address = addressOfBoth();
                HikariDataSource pool = address.pool("test")) {
            pool.setConnectionTimeout(60_000);
            pool.addDataSourceProperty("socketTimeout", "0");
            assertThat(portOf(new JdbcTemplate(pool))).isEqualTo(portOf(old));
            try (Connection open = pool.getConnection()) {
                promoteCopy();
                assertThatThrownBy(() -> open.createStatement().execute("select pg_sleep(60)"))
                        .matches(Outages::explain);
            }
            pool.getHikariPoolMXBean().softEvictConnections();
            assertThat(portOf(new JdbcTemplate(pool))).isEqualTo(portOf(copy));

            copy.close();

            assertThatThrownBy(() -> address.unpooled().getConnection().close())
                    .matches(Outages::explain)
                    .hasMessageContaining(String.valueOf(portOf(copy)));
        }
    }

    @Test
    void aNodeThatStartsWhileBothTakeWritesPicksTheNewOne() {
        promoteCopy();

        try (DatabaseAddress address = addressOfBoth()) {
            assertThat(portOf(new JdbcTemplate(address.unpooled()))).isEqualTo(portOf(copy));
        }
    }

    @Test
    void aServerThatWithholdsItsTimelineIsStillUsed() {
        new JdbcTemplate(old.dataSource())
                .execute(
                        "create role plain login password 'plain'; revoke all on function pg_control_system from public");

        try (DatabaseAddress address = new DatabaseAddress(urlOfBoth(), "plain", "plain").watched()) {
            assertThat(portOf(new JdbcTemplate(address.unpooled()))).isEqualTo(portOf(old));
        }
    }

    private void promoteCopy() {
        new JdbcTemplate(copy.dataSource()).execute("select pg_promote()");
    }

    private DatabaseAddress addressOfBoth() {
        return new DatabaseAddress(urlOfBoth(), old.username(), old.password()).watched();
    }

    private String urlOfBoth() {
        return old.jdbcUrl().replace(":" + portOf(old), ":" + portOf(old) + ",127.0.0.1:" + portOf(copy));
    }

    private static int portOf(EmbeddedDatabase server) {
        return URI.create(server.jdbcUrl().substring("jdbc:".length())).getPort();
    }

    private static int portOf(JdbcTemplate sql) {
        return sql.queryForObject("select inet_server_port()", Integer.class);
    }
}
