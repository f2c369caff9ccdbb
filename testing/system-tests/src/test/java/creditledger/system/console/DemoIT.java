package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Maintenance;
import creditledger.harness.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class DemoIT {
    @Test
    void theDemoFillsALedgerOfItsOwnWithASoundMonthAndKeepsItForTheNextRun() throws Exception {
        Database real = Database.fresh();
        try (Node node = Node.named("demo").database(real).arguments("demo").start()) {
            Path keyFile = node.dataFolder().resolve("demo/admin.key");
            String key = Files.readString(keyFile).strip();
            Client client = node.client().as(key);

            assertAMonthOfActivity(client.read("/v1/overview?hours=720"));
            assertPlansAndTeams(client);
            assertReconcilesClean(client);
            Answer mine = client.account("mine").grant("pay", 5).expect(201);
            assertThat(Instant.parse(mine.text("recorded_at"))).isBefore(Instant.now());
            assertThat(node.log())
                    .contains(node.url() + "/console", keyFile.toString())
                    .doesNotContain(key);

            node.restart();

            assertThat(client.account("mine").funds()).isEqualTo("5/0");
            assertThat(node.log()).containsOnlyOnce("Filling the demo");
            assertThat(real.number("select count(*) from pg_namespace where nspname = 'ledger'"))
                    .isZero();
        }
    }

    private static void assertAMonthOfActivity(Answer overview) {
        assertThat(overview.list("steps").subList(0, 29))
                .allMatch(day -> day.at("/activity/captured").asLong() > 0);
        assertThat(overview.list("top_spenders")).hasSize(9);
        assertThat(overview.list("most_declined")).isNotEmpty();
        assertThat(overview.number("total.refunded")).isPositive();
    }

    private static void assertReconcilesClean(Client client) {
        Answer ended = new Maintenance(client).reconcile();

        assertThat(ended.number("entries_checked")).isGreaterThan(1_500);
        assertThat(ended.list("findings")).isEmpty();
    }

    private static void assertPlansAndTeams(Client client) {
        Account team = client.account("brindlewick-films");
        team.get("grants/_allowance.monthly.2").expect(200);
        team.get("grants/large-model").expect(200);
        assertThat(team.entries())
                .anyMatch(entry -> entry.path("code").asString("").equals("limit_reached"));
        assertThat(client.account("quillmarrow-press").balance().number("scheduled"))
                .isEqualTo(10 * 500);
    }
}
