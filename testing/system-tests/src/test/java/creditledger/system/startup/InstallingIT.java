package creditledger.system.startup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import creditledger.harness.Account;
import creditledger.harness.Cleanup;
import creditledger.harness.Node;
import creditledger.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallingIT {
    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final String UID = "unix:uid";

    @Test
    void aCopyOfTheJarRunsOutsideTheCheckoutAsAUserWhoIsNotRoot() throws Exception {
        Path installed = permit(Cleanup.temporaryFolder(), "rwxr-xr-x");
        Path jar = permit(Files.copy(Project.jar(), installed.resolve("credit ledger.jar")), "r--r--r--");
        Path jdk = Files.getAttribute(installed, UID).equals(0) ? jdkThatRunsAsNobody() : JDK;

        try (Node node = Node.named("installed")
                .jar(jar)
                .jdk(jdk)
                .without("LEDGER_ADMIN_KEY")
                .start()) {
            Account account = node.client().newAccount();
            account.grant("pay-1", 10).expect(201);

            assertThat(account.entries()).hasSize(1);
            assertThat(Files.getAttribute(node.dataFolder().resolve("admin.key"), UID))
                    .isNotEqualTo(0);
            assertThat(installed.toFile().list()).containsExactly("credit ledger.jar");
            node.stop();
            assertThat(node.log()).doesNotContain("WARN", "ERROR");
        }
    }

    /** Any start would fail on the setting that is given here. */
    @ParameterizedTest
    @CsvSource({"--help, docs/settings.md", "--version, credit-ledger 0."})
    void anOptionThatOnlyAsksStartsNothing(String option, String answer, @TempDir Path folder) throws Exception {
        ProcessBuilder asking = new ProcessBuilder(
                JDK.resolve("bin/java").toString(), "-jar", Project.jar().toString(), option);
        asking.environment().put("LEDGER_ROLES", "no-such-role");
        Process process =
                asking.directory(folder.toFile()).redirectErrorStream(true).start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains(answer)
                .doesNotContain("cannot start");
        assertThat(process.waitFor()).isZero();
        assertThat(folder).isEmptyDirectory();
    }

    /** Its java takes the working folder over, and then gives root up. */
    private static Path jdkThatRunsAsNobody() throws Exception {
        Path jdk = Cleanup.temporaryFolder();
        Path java = Files.createDirectory(jdk.resolve("bin")).resolve("java");
        permit(Files.writeString(java, """
                #!/bin/sh
                chown 65534:65534 . && exec setpriv --reuid=65534 --regid=65534 --clear-groups '%s/bin/java' "$@"
                """.formatted(JDK)), "rwx------");
        Process trial = new ProcessBuilder(java.toString(), "-version")
                .directory(jdk.toFile())
                .start();
        assumeTrue(trial.waitFor() == 0, "Root needs setpriv, and a JDK that other users can read");
        return jdk;
    }

    private static Path permit(Path path, String permissions) throws IOException {
        return Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
    }
}
