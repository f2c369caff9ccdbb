package creditledger.system.startup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.embedded.EmbeddedDatabase;
import creditledger.harness.Account;
import creditledger.harness.Cleanup;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Node;
import creditledger.system.access.Credentials;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Uses a PostgreSQL of its own, which logs every statement and can be stopped. */
class OwnDatabaseIT {
    private static final Path FOLDER = Cleanup.temporaryFolder();
    private static EmbeddedDatabase postgres;
    private static Database database;
    private static Node node;

    @BeforeAll
    static void start() {
        startPostgres();
        database = new Database(postgres.jdbcUrl(), postgres.username(), postgres.password());
        node = Node.named("own-database")
                .database(database)
                .env("LEDGER_ROLES", "command")
                .start();
    }

    @AfterAll
    static void stop() {
        node.close();
        postgres.close();
    }

    @Test
    void checkingAKeyRightOrWrongCostsNoDatabaseCall() throws Exception {
        String key = Credentials.key(node.client(), null, "read");
        node.client().as(key).get("/v1/me").expect(200);
        Instant start = Instant.now();
        long before = keyReads();

        for (int i = 0; i < 200; i++) {
            node.client().as(key).get("/v1/me").expect(200);
            node.client()
                    .as(key.substring(0, 60) + "%016d".formatted(i))
                    .get("/v1/me")
                    .expect(401);
        }

        long reads = keyReads() - before;
        assertThat(before).isPositive();
        assertThat(reads)
                .as("one poll a second")
                .isLessThanOrEqualTo(Duration.between(start, Instant.now()).toSeconds() + 2);
    }

    @Test
    void anOutageIsA503ForWritesAndForKeysThatMayHaveBeenDeletedAndThenPasses() {
        Client backend = node.client().as(Credentials.key(node.client(), null, "grant"));
        Account account = node.client().newAccount();
        backend.get("/v1/me").expect(200);

        postgres.close();
        try {
            assertThat(account.grant("pay-1", 5).expect(503, "unavailable").header("Retry-After"))
                    .isPresent();
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> backend.get("/v1/me").status() == 503);
        } finally {
            startPostgres();
        }

        await().atMost(Duration.ofMinutes(2))
                .until(() -> backend.account(account.id()).grant("pay-2", 5).status() == 201);
    }

    @Test
    void aKeyThatARestoreTookAwayStopsWorking() throws Exception {
        Client lost = node.client().as(Credentials.key(node.client(), null, "read"));
        lost.get("/v1/me").expect(200);

        database.execute("""
                set session_replication_role = replica;
                delete from ledger.key_change where sequence = (select key_changes from ledger.access);
                update ledger.access set key_changes = key_changes - 1""");

        node.client()
                .as(Credentials.key(node.client(), null, "read"))
                .get("/v1/me")
                .expect(200);
        lost.get("/v1/me").expect(401, "unauthenticated");
    }

    private static void startPostgres() {
        postgres = EmbeddedDatabase.start(FOLDER, Map.of("log_statement", "all", "log_parameter_max_length", "0"));
    }

    private static long keyReads() throws IOException {
        return Files.readAllLines(FOLDER.resolve("postgres/postgres.log")).stream()
                .filter(line -> line.contains("from ledger.key_change"))
                .count();
    }
}
