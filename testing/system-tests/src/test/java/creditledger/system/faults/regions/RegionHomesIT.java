package creditledger.system.faults.regions;

import static creditledger.system.faults.regions.TwoCells.EU;
import static creditledger.system.faults.regions.TwoCells.LINK;
import static creditledger.system.faults.regions.TwoCells.US;
import static creditledger.system.faults.regions.TwoCells.atHome;
import static creditledger.system.faults.regions.TwoCells.inRegion;
import static creditledger.system.faults.regions.TwoCells.openBudget;
import static creditledger.system.faults.regions.TwoCells.settle;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.harness.Ports;
import creditledger.system.faults.rig.Programs;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class RegionHomesIT {
    private static final String RULE = "/v1/home-rule";

    private final Account home = atHome();
    private final Account elsewhere = inRegion(home);

    @AfterEach
    void mend() {
        LINK.mend();
    }

    @Test
    void everyWayIntoAnotherCellIsRefusedWithTheHomeAndLeavesNothingThere() throws SQLException {
        LINK.sever();
        home.grant("pay", 10).expect(201);
        Account local = US.client.account("us-" + UUID.randomUUID());
        assertThat(elsewhere.grant("pay", 1).expect(421, "wrong_cell").text("home"))
                .isEqualTo("eu");
        Stream.of("balance", "entries", "grants", "budgets", "entries.csv")
                .forEach(read -> elsewhere.get(read).expect(421, "wrong_cell"));
        elsewhere.write("threshold", Json.object("threshold", 5)).expect(421, "wrong_cell");
        US.client.delete(elsewhere.path("threshold")).expect(421, "wrong_cell");
        local.write("threshold", Json.object("threshold", 5)).expect(200);

        JsonNode grant = Json.object("operation_id", "pay", "amount", 1);
        Answer batch =
                US.client.batch(List.of(elsewhere.item("grants", "key", grant), local.item("grants", "key", grant)));
        assertThat(List.of(batch.text("results.0.body.home"), batch.number("results.1.status")))
                .containsExactly("eu", 201L);

        JsonNode usage = Json.object(
                "specversion",
                "1.0",
                "id",
                "1",
                "source",
                "worker",
                "type",
                "usage.failed",
                "subject",
                home.id(),
                "data",
                Json.object("operation_id", "job"));
        Answer sentTwice = US.client
                .with("Content-Type", "application/cloudevents-batch+json")
                .post("/v1/usage-events", "[" + usage + "," + usage + "]")
                .expect(202);
        assertThat(List.of(sentTwice.text("results.0.code"), sentTwice.text("results.1.code")))
                .containsOnly("wrong_cell");
        assertThat(US.client.post("/v1/usage-events", usage).expect(421).text("results.0.code"))
                .isEqualTo("wrong_cell");

        US.client
                .with("Content-Type", "text/csv")
                .post("/v1/imports", "account,amount\n" + local.id() + ",5\n" + home.id() + ",5\n")
                .expect(421, "wrong_cell");
        assertThat(local.funds()).isEqualTo("1/0");
        assertThat(US.database.number("select count(*) from ledger.event where account = ?", home.id()))
                .isZero();
    }

    @Test
    void anImportThatGrantsNothingGivesNoAccountAHome() throws SQLException {
        String fresh = "us-" + UUID.randomUUID();
        Client csv = US.client.with("Content-Type", "text/csv");
        String file = "account,amount\n" + fresh + ",5\n";
        String homes = "select count(*) from ledger.home where account = ?";

        assertThat(csv.post("/v1/imports?dry_run=true", file).expect(200).number("granted"))
                .isOne();
        csv.post("/v1/imports", file + home.id() + ",5\n").expect(421, "wrong_cell");
        assertThat(US.database.number(homes, fresh)).isZero();

        csv.post("/v1/imports", file).expect(200);
        assertThat(US.database.number(homes, fresh)).isOne();
    }

    @Test
    void aRegionMaySpendButNotMakeOrPassOnCredits() {
        home.grant("pay", 10).expect(201);
        home.write("budgets", Json.object("operation_id", "b", "region", "eu", "amount", 1))
                .expect(400, "invalid_request");
        openBudget(home, "b", 5, 0);
        settle(home);
        elsewhere.authorize("job", 2).expect(201);
        elsewhere.grant("pay", 1).expect(421, "wrong_cell");
        elsewhere.revoke("_budget.b.1").expect(421, "wrong_cell");
        elsewhere
                .write("budgets", Json.object("operation_id", "c", "region", "eu", "amount", 1))
                .expect(421, "wrong_cell");
        elsewhere.get("exposure").expect(421, "wrong_cell");

        long sequence = elsewhere.balance().number("sequence");
        Map.of(
                        "grants/_budget.b.1/chargeback", "{}",
                        "grants/_budget.b.1/extend", "{\"expires_at\": null}",
                        "freeze", "{}",
                        "unfreeze", "{}",
                        "credit-limit", "{\"amount\": 5}")
                .forEach((path, body) -> elsewhere.write(path, body).expect(421, "wrong_cell"));
        for (String path : List.of("/v1/imports", "/v1/imports?dry_run=true")) {
            US.client
                    .with("Content-Type", "text/csv")
                    .post(path, "account,amount\n" + home.id() + ",5\n")
                    .expect(421, "wrong_cell");
        }
        assertThat(elsewhere.balance().number("sequence")).isEqualTo(sequence);
    }

    @Test
    void aRegionWhoseBudgetsAreClosedRejectsAChargedEventAndAppliesTheOthers() {
        home.grant("pay", 10).expect(201);
        openBudget(home, "b", 5, 0);
        settle(home);
        elsewhere.charge("job", 2).expect(201);
        home.write("budgets/b/close", "{}").expect(200);
        settle(home);

        Answer answer = US.client.post("/v1/usage-events", List.of(charged("new"), charged("job")));

        assertThat(answer.expect(202).text("results.0.code")).isEqualTo("wrong_cell");
        assertThat(answer.text("results.1.status")).isEqualTo("applied");
        US.client.post("/v1/usage-events", charged("new")).expect(421);
        EU.client.post("/v1/usage-events", charged("new")).expect(202);
        assertThat(home.balance().number("captured")).isEqualTo(3);
    }

    private ObjectNode charged(String job) {
        return Json.object("specversion", "1.0", "id", job, "source", "worker", "type", "usage.charged")
                .put("subject", home.id())
                .set("data", Json.object("operation_id", job, "amount", 1));
    }

    @Test
    void theLinksKeyOpensNothingElseAndIsNeverLogged() {
        Client link = EU.client.as(Cell.LINK_KEY);
        link.post("/v1/link/budgets", Json.object("from", "us", "notices", List.of()))
                .expect(200);
        link.post("/v1/link/budgets", Json.object("from", "asia", "notices", List.of()))
                .expect(400, "invalid_request");
        link.post("/v1/link/budgets", "{\"from\": \"us\", \"notices\": [{\"account\": \"a\", \"budget\": {}}]}")
                .expect(400, "invalid_request");
        link.account(home.id()).grant("pay", 1).expect(403, "forbidden");
        link.account(home.id()).get("balance").expect(403, "forbidden");
        link.get("/v1/keys").expect(403, "forbidden");
        assertThat(EU.node().log() + US.node().log()).doesNotContain(Cell.LINK_KEY, Cell.EU_KEY);
    }

    @Test
    void haproxySendsEachAccountToTheCellThatTheRuleGivesIt() {
        int port = Ports.free();
        Process haproxy = Programs.haproxy(
                "deploy/cells/haproxy.cfg",
                Map.of(
                        "LEDGER_BIND",
                        "127.0.0.1:" + port,
                        "LEDGER_CELL_EU",
                        "127.0.0.1:" + EU.port,
                        "LEDGER_CELL_US",
                        "127.0.0.1:" + US.port));
        try {
            Client front = Client.of("http://127.0.0.1:" + port).as(Node.ADMIN_KEY);
            Wait.until(
                    "HAProxy serves",
                    () -> front.with("Ledger-Cell", "us").get("/v1/me").status() == 200);
            for (String prefix : List.of("spread@", "acme", "eu-", "us-")) {
                IntStream.range(0, 10)
                        .forEach(i -> front.account(prefix + i).grant("pay", 1).expect(201));
            }
            front.account("acme").get("balance").expect(200);
            front.with("Ledger-Cell", "us").account("eu-1").get("balance").expect(421, "wrong_cell");
            front.get("/v1/accounts").expect(400, "invalid_request");
            assertThat(List.of(EU, US))
                    .allMatch(cell ->
                            !cell.client.walk("/v1/accounts?prefix=spread").isEmpty());
        } finally {
            haproxy.destroyForcibly();
        }
    }

    @Test
    void anAdminsChangeReachesEveryCellAndGivesNoAccountASecondOrAnEmptyHome() {
        String prefix = "eu-moved-";
        EU.client.account(prefix + "old").grant("pay", 10).expect(201);
        Account own = US.client.account("us-" + UUID.randomUUID());
        own.grant("pay", 10).expect(201);

        LINK.sever();
        ObjectNode change = withPrefix(prefix, "us");
        assertThat(US.client.post(RULE, change).expect(200).at("agreed").booleanValue())
                .isFalse();
        own.charge("job", 1).expect(201);
        US.client.account(prefix + "old").get("balance").expect(503, "unavailable");
        US.client.account(prefix + "meanwhile").grant("pay", 1).expect(503, "unavailable");
        EU.client.account(prefix + "meanwhile").grant("pay", 10).expect(201);

        awaitRule(change);
        US.client.post(RULE, change).expect(200);
        US.node().kill();
        US.launch(EU, prefix + "*=eu").awaitReady();
        assertThat(US.client.read(RULE).json()).isEqualTo(EU.client.read(RULE).json());
        assertThat(US.node().log()).contains("differs from the settings");
        for (String kept : List.of(prefix + "old", prefix + "meanwhile")) {
            assertThat(US.client
                            .account(kept)
                            .grant("pay", 1)
                            .expect(421, "wrong_cell")
                            .text("home"))
                    .isEqualTo("eu");
            assertThat(EU.client.account(kept).funds()).isEqualTo("10/0");
        }
        EU.client.account(prefix + "new").grant("pay", 1).expect(421, "wrong_cell");
        US.client.account(prefix + "new").grant("pay", 1).expect(201);
    }

    @Test
    void aChangeMustFollowTheRuleInForceAndNameCellsAndIds() {
        JsonNode before = EU.client.read(RULE).json();
        long version = before.path("version").longValue();
        List<Map.Entry<String, ObjectNode>> wrong = List.of(
                Map.entry("version", withPrefix("x-", "us").put("version", version)),
                Map.entry("version", withPrefix("x-", "us").put("version", version + 2)),
                Map.entry("prefixes", withPrefix("x-", "asia")),
                Map.entry("prefixes", withPrefix("", "us")),
                Map.entry("accounts", withPrefix("x-", "us").set("accounts", Json.object("a b", "us"))),
                Map.entry("homes", withPrefix("x-", "us").set("homes", Json.parse("[]"))));

        wrong.forEach(change -> assertThat(EU.client
                        .post(RULE, change.getValue())
                        .expect(400, "invalid_request")
                        .text("errors.0.field"))
                .isEqualTo(change.getKey()));
        assertThat(EU.client.read(RULE).json()).isEqualTo(before);
    }

    @Test
    void aUsageEventWhoseHomeIsUndecidedWaitsByItself() throws SQLException {
        String prefix = "eu-*%2A-";
        String wrongCell = "ledger_usage_rejections_total{code=\"wrong_cell\"}";
        double rejected = US.client.metric(wrongCell);
        Account known = US.client.account("us-" + UUID.randomUUID());
        Account fresh = US.client.account(prefix + "new");
        known.grant("pay", 10).expect(201);
        LINK.sever();
        ObjectNode change = withPrefix(prefix, "us");
        US.client.post(RULE, change).expect(200);

        ObjectNode charge = charged("job").put("subject", fresh.id());
        charge.withObjectProperty("data").set("labels", Json.object("member", "m_1"));
        Answer answer = US.client.post(
                "/v1/usage-events",
                List.of(
                        charge,
                        charge,
                        charged("later").put("subject", fresh.id()).put("type", "usage.completed"),
                        charged("job").put("subject", known.id()),
                        charged("job")));
        assertThat(answer.expect(202).json().findValuesAsString("status"))
                .containsExactly("parked", "duplicate", "parked", "applied", "parked");
        assertThat(known.funds()).isEqualTo("9/0");

        awaitRule(change);
        Wait.until("the charge is applied", () -> fresh.entries().size() == 1);
        assertThat(fresh.entries().get(0).path("type").asString()).isEqualTo("charged");
        assertThat(fresh.entries().get(0).path("labels")).isEqualTo(Json.object("member", "m_1"));
        fresh.grant("pay", 10).expect(201);
        fresh.authorize("later", 3).expect(201);
        Wait.until("the completion is applied", () -> fresh.funds().equals("9/0"));

        String parked = "/v1/parked-events/"
                + US.client
                        .walk("/v1/parked-events?account=" + home.id())
                        .get(0)
                        .path("id");
        Wait.until(
                "the other cell's event can be dismissed",
                () -> US.client.delete(parked).status() == 204);
        Wait.until("it counts as rejected", () -> US.client.metric(wrongCell) == rejected + 1);
        assertThat(US.database.number("select count(*) from ledger.event where account = ?", home.id()))
                .isZero();
    }

    /** The next version of the rule in force, with one more prefix. */
    private static ObjectNode withPrefix(String prefix, String cell) {
        ObjectNode rule = (ObjectNode) US.client.read(RULE).json();
        rule.remove(List.of("agreed", "cells"));
        rule.withObjectProperty("prefixes").put(prefix, cell);
        return rule.put("version", rule.path("version").longValue() + 1);
    }

    private static void awaitRule(JsonNode change) {
        LINK.mend();
        for (Cell cell : List.of(EU, US)) {
            Wait.until(cell.name + " has agreed on the change", () -> {
                Answer rule = cell.client.read(RULE);
                return rule.number("version") == change.path("version").longValue()
                        && rule.at("agreed").booleanValue();
            });
            assertThat(cell.client.read(RULE).at("prefixes")).isEqualTo(change.path("prefixes"));
        }
    }
}
