package creditledger.system.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Node;
import creditledger.harness.Sandbox;
import creditledger.harness.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SandboxIT {
    @Test
    void theSandboxTakesFourSettingsPrintsItsKeyAndLeavesNothingBehind() throws Exception {
        Database real = Database.fresh();
        Instant launched = Instant.now().minusSeconds(1);
        Node node = Node.named("sandbox")
                .arguments("sandbox")
                .database(real)
                .without("LEDGER_ADMIN_KEY")
                .env("LEDGER_ROLES", "query")
                .env("LEDGER_DATA_DIR", "kept")
                .env("LEDGER_CORS_ORIGINS", Shared.CORS_ORIGIN)
                .env("SPRING_CONFIG_IMPORT", "file:missing.yml")
                .start();
        Matcher welcome = Pattern.compile("ready at (\\S+) with the key (\\S+)").matcher(node.log());
        assertThat(welcome.find()).isTrue();
        Client client = Client.of(welcome.group(1)).as(welcome.group(2));

        Answer granted = client.with("Origin", Shared.CORS_ORIGIN)
                .newAccount()
                .grant("pay", 5)
                .expect(201);

        assertThat(granted.header("Access-Control-Allow-Origin")).contains(Shared.CORS_ORIGIN);
        assertThat(Instant.parse(granted.text("recorded_at"))).isBetween(launched, Instant.now());
        Path folder = new Sandbox(node).folder();
        ProcessHandle postgres = postgresIn(folder);
        node.stop();
        assertThat(postgres.onExit()).succeedsWithin(Duration.ofMinutes(1));
        assertThat(folder).doesNotExist();
        assertThat(node.dataFolder()).doesNotExist();
        assertThat(real.number("select count(*) from pg_namespace where nspname = 'ledger'"))
                .isZero();
    }

    @Test
    void aSandboxThatIsKilledStillStopsItsDatabaseAndDeletesItsData() throws Exception {
        Sandbox sandbox = Sandbox.start("killed-sandbox");
        Path folder = sandbox.folder();
        ProcessHandle postgres = postgresIn(folder);
        List<ProcessHandle> children =
                ProcessHandle.of(sandbox.node().pid()).orElseThrow().children().toList();

        sandbox.node().kill();

        assertThat(postgres.onExit()).succeedsWithin(Duration.ofMinutes(1));
        children.forEach(child -> assertThat(child.onExit()).succeedsWithin(Duration.ofMinutes(1)));
        assertThat(folder).doesNotExist();
        assertThat(sandbox.node().log()).doesNotContain(Node.ADMIN_KEY);
    }

    private static ProcessHandle postgresIn(Path folder) throws IOException {
        String pid = Files.readAllLines(folder.resolve("postgres/cluster/postmaster.pid"))
                .get(0);
        return ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
    }
}
