package creditledger.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tests share one folder, so each also starts from whatever the one before left behind. */
class EmbeddedDatabaseTest {
    @TempDir
    static Path folder;

    @Test
    void commitsAreDurableAndOnlyLoopbackIsServed() throws Exception {
        try (var database = EmbeddedDatabase.start(folder, Map.of("commit_delay", "1000"))) {
            for (String setting : List.of("fsync", "synchronous_commit", "full_page_writes", "data_checksums")) {
                assertThat(ask(database, "show " + setting)).as(setting).isEqualTo("on");
            }
            assertThat(ask(database, "show listen_addresses")).isEqualTo("127.0.0.1");
            assertThat(ask(database, "show unix_socket_directories")).isEmpty();
            assertThat(ask(database, "show commit_delay")).isEqualTo("1000");
        }
    }

    @Test
    void onlyThePasswordInTheOwnersFileGetsIn() throws Exception {
        try (var database = EmbeddedDatabase.start(folder)) {
            assertThatThrownBy(() -> DriverManager.getConnection(database.jdbcUrl(), database.username(), "wrong"))
                    .hasMessageContaining("password authentication failed");
            assertThat(ask(database, "select string_agg(distinct auth_method, ',') from pg_hba_file_rules"))
                    .isEqualTo("scram-sha-256");
            assertThat(folder.resolve("database.properties"))
                    .content()
                    .contains(database.jdbcUrl(), database.password());
            assertThat(permissions("database.properties")).isEqualTo("rw-------");
            assertThat(permissions("postgres")).isEqualTo("rwx------");
        }
    }

    @Test
    void dataAndPortOutliveARestartAndATakenPortIsReplaced() throws Exception {
        String url;
        try (var database = EmbeddedDatabase.start(folder)) {
            url = database.createDatabase("kept");
        }
        try (var database = EmbeddedDatabase.start(folder)) {
            assertThat(ask(database, "select count(*) from pg_database where datname = 'kept'"))
                    .isEqualTo("1");
            assertThat(database.createDatabase("kept")).isEqualTo(url);
        }
        int port = Login.read(folder.resolve("database.properties")).port();
        try (var squatter = new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
                var database = EmbeddedDatabase.start(folder)) {
            assertThat(ask(database, "show port")).isNotEqualTo(String.valueOf(squatter.getLocalPort()));
        }
    }

    @Test
    void aSecondProcessIsKeptOutUntilTheFirstIsKilledAndThenFindsItsData() throws Exception {
        Process first = startInAnotherJvm(folder);
        try (BufferedReader output = first.inputReader(UTF_8)) {
            assertThat(output.readLine()).isEqualTo("ready");
            assertThatThrownBy(() -> EmbeddedDatabase.start(folder))
                    .hasMessage("The data folder " + folder.toRealPath() + " is in use by another process");
        } finally {
            first.destroyForcibly().waitFor();
        }
        try (var database = EmbeddedDatabase.start(folder)) {
            assertThat(ask(database, "select credits from orphaned")).isEqualTo("7");
        }
    }

    @Test
    void aPidThatAnotherProgramNowHasIsLeftAlone() throws Exception {
        EmbeddedDatabase.start(folder).close();
        Process bystander = new ProcessBuilder("sleep", "300").start();
        Files.writeString(folder.resolve("postgres/cluster/postmaster.pid"), bystander.pid() + "\n");
        try (var database = EmbeddedDatabase.start(folder)) {
            assertThat(ask(database, "select 1")).isEqualTo("1");
            assertThat(bystander.isAlive()).isTrue();
        } finally {
            bystander.destroy();
        }
    }

    @Test
    void aCrashWhileTheClusterIsFirstMadeIsRecoveredFrom(@TempDir Path fresh) throws Exception {
        Process first = startInAnotherJvm(fresh);
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(5))
                .until(() -> first.descendants()
                        .anyMatch(child -> child.info().command().orElse("").endsWith("/postgres")));
        List<ProcessHandle> children = first.descendants().toList();
        first.destroyForcibly().waitFor();
        children.forEach(ProcessHandle::destroyForcibly);

        try (var database = EmbeddedDatabase.start(fresh)) {
            assertThat(ask(database, "select current_database()")).isEqualTo("ledger");
        }
    }

    @Test
    void rootCanRunItWithoutUserNamespaces() throws Exception {
        EmbeddedDatabase.start(folder).close();
        Path home = folder.resolve("postgres").toRealPath();
        assumeTrue(Launcher.AS_NOBODY.canWrite(home), "needs root and setpriv");
        Login login = Login.read(folder.resolve("database.properties")).onFreePort();
        Cluster cluster = new Cluster(home, Launcher.AS_NOBODY);
        cluster.start(login.port(), Map.of());
        try (Connection connection = DriverManager.getConnection(login.jdbcUrl("ledger"), "ledger", login.password())) {
            assertThat(connection.isValid(30)).isTrue();
        } finally {
            cluster.stop();
        }
    }

    private static Process startInAnotherJvm(Path dataDir) throws IOException {
        String java = ProcessHandle.current().info().command().orElseThrow();
        String classPath = System.getProperty("java.class.path");
        return new ProcessBuilder(java, "-cp", classPath, Holder.class.getName(), dataDir.toString()).start();
    }

    private static String permissions(String file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(file)));
    }

    private static String ask(EmbeddedDatabase database, String sql) throws SQLException {
        try (Connection connection = database.dataSource().getConnection();
                ResultSet row = connection.createStatement().executeQuery(sql)) {
            row.next();
            return row.getString(1);
        }
    }

    /** Holds the folder from another JVM until it is killed. */
    static final class Holder {
        public static void main(String[] args) throws Exception {
            try (Connection connection =
                    EmbeddedDatabase.start(Path.of(args[0])).dataSource().getConnection()) {
                connection.createStatement().execute("create table orphaned as select 7 credits");
                System.out.println("ready");
                System.in.read();
            }
        }
    }
}
