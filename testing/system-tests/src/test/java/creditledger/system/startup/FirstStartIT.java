package creditledger.system.startup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Node;
import creditledger.harness.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FirstStartIT {
    @Test
    void withNoSettingsItKeepsItsOwnKeyAndDatabaseAndKeepsASecondProcessOut() throws Exception {
        try (Node node = Node.named("first-start").without("LEDGER_ADMIN_KEY").start()) {
            Path keyFile = node.dataFolder().resolve("admin.key");
            Account account = node.client().newAccount();
            account.grant("pay-1", 10).expect(201);
            assertThat(node.client().metric("ledger_disk_free_ratio")).isStrictlyBetween(0.0, 1.0);

            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(keyFile)))
                    .isEqualTo("rw-------");
            assertThat(node.log().strip())
                    .hasLineCount(5)
                    .contains("curl", "admin.key", node.url() + "/console")
                    .doesNotContain(Files.readString(keyFile).strip());
            assertThat(FailedStartIT.lastWords(Node.named("second-start").env("LEDGER_DATA_DIR", node.dataFolder())))
                    .contains("in use by another process");

            node.stop();
            assertThat(node.dataFolder().resolve("postgres/cluster/postmaster.pid"))
                    .doesNotExist();
            assertThat(node.log())
                    .as("nothing missed the database while it stopped")
                    .doesNotContain("WARN", "ERROR");
            node.restart();
            assertThat(account.funds()).isEqualTo("10/0");
        }
    }

    @Test
    void theRunScriptAnswersForHelpAndVersionFromAnyFolderWithoutStarting(
            @TempDir Path checkout, @TempDir Path elsewhere) throws Exception {
        // A copy whose jar is newer than its sources, so that nothing is built in the middle of this build.
        Files.copy(Project.root().resolve("run"), checkout.resolve("run"));
        Files.createDirectories(checkout.resolve("server/src/main"));
        Files.createFile(checkout.resolve("pom.xml"));
        Files.createFile(checkout.resolve("server/pom.xml"));
        Files.copy(
                Project.jar(),
                Files.createDirectories(checkout.resolve("server/target")).resolve("credit-ledger.jar"));

        assertThat(run(checkout, elsewhere, "--version", 0)).matches("credit-ledger \\d+\\.\\d+\\.\\d+.*\\n");
        assertThat(run(checkout, elsewhere, "--help", 0)).contains("LEDGER_ROLES");
        assertThat(run(checkout, elsewhere, "--prot=9000", 2)).startsWith("Unknown option");
        assertThat(checkout.resolve("data")).doesNotExist();
        assertThat(elsewhere).isEmptyDirectory();
    }

    private static String run(Path checkout, Path folder, String option, int status) throws Exception {
        Process process = new ProcessBuilder(checkout.resolve("run").toString(), option)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }
}
