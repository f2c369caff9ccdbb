package creditledger.system.writes;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.harness.Sandbox;
import creditledger.harness.Shared;
import creditledger.harness.Together;
import creditledger.system.access.SplitLedger;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TeamsIT {
    private static final Map<String, String> ANN = Map.of("member", "ann");
    private static final Map<String, String> BOB = Map.of("member", "bob");

    private final Account account = Shared.newAccount();

    @RepeatedTest(3)
    void fortyRacingChargesOfTenByTwoMembersCappedAtFortyFiveTakeEighty() {
        race(call -> account);

        assertThat(account.funds()).isEqualTo("920/0");
        Ledgers.audit(account);
    }

    @Test
    void theyTakeEightyOverTwoNodesToo() {
        SplitLedger ledger = SplitLedger.get();
        try (Node second = Node.named("second-command")
                .database(ledger.database)
                .env("LEDGER_ROLES", "command")
                .start()) {
            race(call -> (call % 4 < 2 ? ledger.command : second).client().account(account.id()));
        }

        assertThat(ledger.query.client().account(account.id()).funds()).isEqualTo("920/0");
    }

    @Test
    void aRefusalNamesTheLimitAndIsRepeatedAfterTheLimitHasReset() {
        Sandbox sandbox = Sandbox.shared();
        Account team = sandbox.newAccount();
        team.grant("pay", 100).expect(201);
        team.write("limits/all", Json.object("amount", 50, "every", "hour")).expect(200);
        team.write("limits/seat", Json.object("amount", 20, "every", "hour", "per", "member"))
                .expect(200);
        team.charge("first", 15, "labels", ANN).expect(201);
        JsonNode request = Json.object("operation_id", "second", "amount", 10, "labels", ANN);

        Answer refused = team.write("charges", "k", request).expect(402, "limit_reached");

        Instant reset = sandbox.now().truncatedTo(ChronoUnit.HOURS).plus(Duration.ofHours(1));
        assertThat(refused.text("limit")).isEqualTo("seat");
        assertThat(refused.number("remaining")).isEqualTo(5);
        assertThat(refused.number("sequence")).isEqualTo(5);
        assertThat(Ledgers.time(refused.json(), "resets_at")).isEqualTo(reset);
        sandbox.advanceTo(reset);
        Answer again = team.write("charges", "k", request).expect(402);
        assertThat(again.json()).isEqualTo(refused.json());
        assertThat(again.header("Idempotent-Replayed")).contains("true");
        team.write("charges", "new", request).expect(201);
    }

    @Test
    void restrictedCreditsServeOnlyTheirProductsAndGoFirst() {
        account.grant("pay", 10).expect(201);
        account.grant("pack", 50, "applies_to", Map.of("product", List.of("video", "image")))
                .expect(201);

        assertThat(account.balance().number("restricted")).isEqualTo(50);
        for (Map<String, String> other : List.of(Map.<String, String>of(), Map.of("product", "chat"))) {
            assertThat(account.charge("chat", 11, "labels", other)
                            .expect(402, "insufficient_credits")
                            .number("available"))
                    .isEqualTo(10);
        }
        assertThat(Ledgers.allocations(account.charge("image", 55, "labels", Map.of("product", "image"))))
                .isEqualTo("pack:50 pay:5");
        assertThat(account.refund("image", "ticket").expect(201).number("balance.restricted"))
                .isEqualTo(50);
        Ledgers.audit(account);
    }

    @Test
    void eachItemOfABatchCountsForItsOwnMember() {
        openTeam(account);

        Answer batch = account.client()
                .batch(List.of(charge("a", 40, ANN), charge("b", 10, ANN), charge("c", 10, BOB)))
                .expect(200);

        assertThat(batch.list("results"))
                .map(item -> item.get("status").asInt())
                .containsExactly(201, 402, 201);
        assertThat(batch.number("results.1.body.remaining")).isEqualTo(5);
        assertThat(batch.text("results.2.body.labels.member")).isEqualTo("bob");
    }

    @Test
    void anAtomicBatchThatReachesALimitCountsNowhere() {
        openTeam(account);

        Answer batch = account.client().atomicBatch(charge("a", 40, ANN), charge("b", 10, ANN));

        assertThat(batch.list("results"))
                .map(item -> item.at("/body/code").asString())
                .containsExactly("not_applied", "limit_reached");
        assertThat(batch.text("results.1.body.limit")).isEqualTo("seat");
        account.charge("all", 45, "labels", ANN).expect(201);
    }

    @Test
    void aUsageChargeStopsAtItsMembersLimit() {
        openTeam(account);
        JsonNode event = Json.object("specversion", "1.0", "source", "/workers", "id", "e", "type", "usage.charged")
                .put("subject", account.id())
                .set("data", Json.object("operation_id", "job", "amount", 60, "labels", ANN));

        account.client().post("/v1/usage-events", event).expect(202);

        JsonNode entry = Ledgers.audit(account).get(2);
        assertThat(entry.get("amount").asLong()).isEqualTo(45);
        assertThat(entry.get("shortfall").asLong()).isEqualTo(15);
        assertThat(entry.at("/labels/member").asString()).isEqualTo("ann");
    }

    /** The team's own limit leaves room for 10 more, which it would not if a refusal counted there. */
    private static void race(IntFunction<Account> team) {
        openTeam(team.apply(0));
        team.apply(0)
                .write("limits/team", Json.object("amount", 90, "every", "month"))
                .expect(200);

        List<Answer> answers =
                Together.run(40, n -> team.apply(n).charge("job-" + n, 10, "labels", n % 2 == 0 ? ANN : BOB));

        assertThat(answers)
                .filteredOn(answer -> answer.status() == 201)
                .map(answer -> answer.text("labels.member"))
                .containsExactlyInAnyOrder("ann", "ann", "ann", "ann", "bob", "bob", "bob", "bob");
        assertThat(answers)
                .filteredOn(answer -> answer.status() != 201)
                .map(answer -> answer.expect(402, "limit_reached").text("limit") + " " + answer.number("remaining"))
                .containsOnly("seat 5");
        Answer third = team.apply(2).charge("third", 11, "labels", Map.of("member", "cy"));
        assertThat(third.text("limit") + " " + third.number("remaining")).isEqualTo("team 10");
    }

    private static void openTeam(Account team) {
        team.grant("pay", 1_000).expect(201);
        team.write("limits/seat", Json.object("amount", 45, "every", "month", "per", "member"))
                .expect(200);
    }

    private JsonNode charge(String id, long amount, Map<String, String> labels) {
        return account.item("charges", id, Json.object("operation_id", id, "amount", amount, "labels", labels));
    }
}
