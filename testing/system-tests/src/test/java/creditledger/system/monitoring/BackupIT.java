package creditledger.system.monitoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.harness.Account;
import creditledger.harness.Cleanup;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.harness.Ports;
import creditledger.system.access.Credentials;
import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Follows the runbook from a backup to a clean reconciliation. */
class BackupIT {
    private static final String EMBEDDED_BACKUP = "Backing up the embedded database";
    private static final JsonNode CHARGE = Json.object("operation_id", "job-1", "amount", 2);

    @Test
    void theEmbeddedDatabaseIsRestoredIntoAnotherFolder() throws Exception {
        Path elsewhere = Cleanup.temporaryFolder();
        String backendKey;
        try (Node node =
                Node.named("embedded-backup").without("LEDGER_ADMIN_KEY").start()) {
            Path folder = node.dataFolder().getParent();
            backendKey = fill(node.client());
            assertThat(Runbook.run(EMBEDDED_BACKUP, folder, Map.of()))
                    .as("while it runs")
                    .isNotZero();

            node.stop();
            assertThat(Runbook.run(EMBEDDED_BACKUP, folder, Map.of())).isZero();
            Files.move(folder.resolve("ledger.tar"), elsewhere.resolve("ledger.tar"));
        }

        assertThat(Runbook.run("Restoring the embedded database", elsewhere, Map.of()))
                .isZero();
        assertThat(Runbook.run("Restoring the embedded database", elsewhere, Map.of()))
                .as("over a ledger")
                .isNotZero();
        try (Node node = Node.named("embedded-restore")
                .without("LEDGER_ADMIN_KEY")
                .env("LEDGER_DATA_DIR", elsewhere.resolve("data"))
                .start()) {
            checkRestored(node.client(), backendKey);
        }
    }

    /** On a throwaway server of the installed version, because pg_dump refuses one that is newer than itself. */
    @Test
    @EnabledIfEnvironmentVariable(
            named = "WITH_POSTGRESQL_TOOLS",
            matches = "true",
            disabledReason = "needs Debian's postgresql package")
    void aDumpOfARunningLedgerIsRestoredIntoANewDatabase(@TempDir Path folder) throws Exception {
        int port = Ports.free();
        var builder = new ProcessBuilder(
                "pg_virtualenv",
                "-t",
                "-i",
                "--encoding=UTF8 --locale=C",
                "bash",
                "-c",
                "echo \"login $PGUSER $PGPASSWORD\"; cat");
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("PGPORT", String.valueOf(port));
        Process server = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try (BufferedReader output = server.inputReader(UTF_8)) {
            try {
                String[] login = output.lines()
                        .filter(line -> line.startsWith("login "))
                        .findFirst()
                        .orElseThrow()
                        .split(" ", -1);
                dumpAndRestore(folder, port, login[1], login[2]);
            } finally {
                server.getOutputStream().close();
                server.waitFor();
            }
        }
    }

    private static void dumpAndRestore(Path folder, int port, String user, String password) throws Exception {
        var login =
                Map.of("PGHOST", "127.0.0.1", "PGPORT", String.valueOf(port), "PGUSER", user, "PGPASSWORD", password);
        Function<String, Database> named =
                name -> new Database("jdbc:postgresql://127.0.0.1:" + port + "/" + name, user, password);
        named.apply("postgres").execute("create database ledger");
        String backendKey;
        try (Node node =
                Node.named("external-backup").database(named.apply("ledger")).start()) {
            backendKey = fill(node.client());
            assertThat(Runbook.run("Backing up an external database", folder, login))
                    .isZero();
            node.client().account("acme").grant("after-the-backup", 100).expect(201);
        }

        assertThat(Runbook.run("Restoring an external database", folder, login)).isZero();
        Database restored = named.apply("ledger_restored");
        try (Node node = Node.named("external-restore").database(restored).start()) {
            checkRestored(node.client(), backendKey);
        }
        assertThatThrownBy(() -> restored.execute("delete from ledger.event")).hasMessageContaining("append-only");
    }

    /** Returns a key that is kept in the database. */
    private static String fill(Client admin) {
        Account account = admin.account("acme");
        account.grant("pay-1", 10).expect(201);
        account.write("charges", "once", CHARGE).expect(201);
        account.authorize("job-2", 5).expect(201);
        return Credentials.key(admin, null, "read", "settle");
    }

    private static void checkRestored(Client admin, String backendKey) {
        Account account = admin.as(backendKey).account("acme");
        assertThat(account.funds()).isEqualTo("3/5");
        assertThat(account.write("charges", "once", CHARGE).expect(201).header("Idempotent-Replayed"))
                .contains("true");
        assertThat(account.capture("job-2").expect(200).number("sequence")).isEqualTo(4);
        assertThat(account.entries()).hasSize(4);
        assertThat(Reconciled.findingsOf(admin)).isEmpty();
    }
}
