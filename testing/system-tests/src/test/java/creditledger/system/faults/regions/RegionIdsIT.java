package creditledger.system.faults.regions;

import static creditledger.system.faults.regions.TwoCells.EU;
import static creditledger.system.faults.regions.TwoCells.US;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.AwkwardIds;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.harness.Ports;
import creditledger.system.faults.rig.Programs;
import creditledger.system.faults.rig.Wait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RegionIdsIT {
    private static final String LINK_ADDRESS = "127.0.0.1:" + Ports.free();

    @Test
    void haproxySendsAnAwkwardIdToItsHome() {
        through("deploy/cells/haproxy.cfg", Map.of("LEDGER_CELL_EU", EU, "LEDGER_CELL_US", US), front -> {
            AwkwardIds.ALL.forEach(id -> writeAndRead(front.account(id), id));
            // These start like lines of the map, and the CRC-32 of some puts them in the other cell.
            for (String start : List.of("acme/", "/0/", "/1/")) {
                IntStream.range(1, 6).forEach(i -> writeAndRead(front.account(start + i), "pay"));
            }
        });
    }

    @Test
    void haproxyPassesAnAwkwardIdOnToANode() {
        var nodes = Map.of("LEDGER_COMMAND_1", EU, "LEDGER_COMMAND_2", EU, "LEDGER_QUERY_1", EU, "LEDGER_QUERY_2", EU);
        String prefix = "eu-" + UUID.randomUUID() + "/?#%";
        through(
                "deploy/haproxy.cfg",
                nodes,
                front -> AwkwardIds.ALL.forEach(id -> writeAndRead(front.account(prefix), id)));
    }

    @Test
    void haproxyServesTheLinkOnlyAtAnAddressOfItsOwn() {
        var nodes = Map.of("LEDGER_COMMAND_1", EU, "LEDGER_COMMAND_2", EU, "LEDGER_QUERY_1", EU, "LEDGER_QUERY_2", EU);
        JsonNode nothing = Json.object("from", "us", "notices", List.of());
        Consumer<Client> refusesTheLink = front -> Stream.of("/v1/link/budgets", "/v1/%6Cink/budgets")
                .forEach(path -> front.with("Ledger-Cell", "eu")
                        .as(Cell.LINK_KEY)
                        .post(path, nothing)
                        .expect(404, "not_found"));
        through("deploy/cells/haproxy.cfg", Map.of("LEDGER_CELL_EU", EU, "LEDGER_CELL_US", US), refusesTheLink);
        through("deploy/haproxy.cfg", nodes, refusesTheLink.andThen(front -> {
            Client link = Client.of("http://" + LINK_ADDRESS);
            link.as(Cell.LINK_KEY).post("/v1/link/budgets", nothing).expect(200);
            link.as(Node.ADMIN_KEY).get("/v1/me").expect(404, "not_found");
        }));
    }

    @Test
    void aBudgetMayHaveAnAwkwardId() {
        Account home = EU.client.account("eu-顧客/😀%" + UUID.randomUUID());
        Account region = TwoCells.inRegion(home);
        int budgets = AwkwardIds.ALL.size();
        home.grant("pay", 2L * budgets).expect(201);
        AwkwardIds.ALL.forEach(id -> TwoCells.openBudget(home, id, 2, 0));
        TwoCells.settle(home);
        region.charge("job", 3).expect(201);

        assertThat(EU.client.walk(home.path("budgets?limit=1")))
                .map(budget -> budget.path("budget_id").asString())
                .containsExactlyInAnyOrderElementsOf(AwkwardIds.ALL);
        for (String id : AwkwardIds.ALL) {
            US.client.read(region.path("grants/" + Client.escape("_budget." + id + ".1")));
            home.write("budgets/" + Client.escape(id) + "/close", Json.object()).expect(200);
        }
        Wait.until("the budgets are closed", () -> TwoCells.total(home, "available") == 2 * budgets - 3);
        TwoCells.settle(home);
        TwoCells.assertReconciled(home);
    }

    private static void writeAndRead(Account account, String grant) {
        account.grant(grant, 1).expect(201);
        assertThat(account.client()
                        .read(account.path("grants/" + Client.escape(grant)))
                        .text("account"))
                .isEqualTo(account.id());
    }

    private static void through(String configuration, Map<String, Cell> servers, Consumer<Client> test) {
        String address = "127.0.0.1:" + Ports.free();
        Map<String, String> variables = new HashMap<>(Map.of("LEDGER_BIND", address, "LEDGER_LINK_BIND", LINK_ADDRESS));
        servers.forEach((name, cell) -> variables.put(name, "127.0.0.1:" + cell.port));
        Process haproxy = Programs.haproxy(configuration, variables);
        try {
            Client front = Client.of("http://" + address).as(Node.ADMIN_KEY);
            Wait.until(
                    "HAProxy serves",
                    () -> front.with("Ledger-Cell", "us").get("/v1/me").status() == 200);
            test.accept(front);
        } finally {
            haproxy.destroyForcibly();
        }
    }
}
