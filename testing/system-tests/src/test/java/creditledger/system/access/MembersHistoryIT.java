package creditledger.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Walks every read with Ann's token, so that a new one cannot show her what is Bob's. All that is his has his name. */
class MembersHistoryIT {
    private static final Map<String, String> ANN = Map.of("member", "ann");
    private static final Map<String, String> BOB = Map.of("member", "bob");
    private static final String EVER = "from=2020-01-01T00:00:00Z&to=2100-01-01T00:00:00Z";
    private static final List<String> IDS =
            List.of("bobs", "bobs-job", "_allowance.bobs.1", "hers-then-his", "his-then-hers");
    private static final List<String> QUERIES = List.of(
            "",
            "consistency=eventual",
            "label.member=bob",
            "operation_id=bobs",
            "operation_id=hers-then-his",
            "operation_id=his-then-hers",
            "type=granted,declined,limit_set,allowance_started",
            "status=active",
            "status=captured",
            EVER + "&provisional=true",
            EVER + "&group_by=member",
            EVER + "&group_by=member&label.member=bob");
    private static final JsonNode HER_REQUEST = Json.object("operation_id", "hers-then-his", "amount", 1);

    private static Account ann;

    @BeforeAll
    static void spend() {
        Account team = Shared.newAccount();
        Answer token = Credentials.createToken(
                team.client(), team.id(), "scopes", List.of("read", "authorize"), "labels", ANN);
        ann = team.client().as(token.expect(201).text("token")).account(team.id());
        Map<String, List<String>> onlyBob = Map.of("member", List.of("bob"));
        team.grant("pay", 100).expect(201);
        team.grant("bobs", 5, "applies_to", onlyBob).expect(201);
        team.write(
                        "allowances",
                        Json.object("operation_id", "bobs", "amount", 5, "every", "year", "applies_to", onlyBob))
                .expect(201);
        team.write("limits/bobs", Json.object("amount", 90, "every", "month", "where", onlyBob))
                .expect(200);
        team.write("limits/seat", Json.object("amount", 50, "every", "month", "per", "member"))
                .expect(200);
        team.charge("bobs-job", 40, "labels", BOB).expect(201);
        team.refund("bobs-job", "ticket", "amount", 2).expect(201);
        team.charge("bobs", 60, "labels", BOB).expect(402);
        ann.write("reservations", "k", HER_REQUEST).expect(201);
        team.release("hers-then-his").expect(200);
        team.charge("hers-then-his", 1, "labels", BOB).expect(201);
        team.authorize("his-then-hers", 1, "labels", BOB).expect(201);
        team.release("his-then-hers").expect(200);
        team.charge("his-then-hers", 3, "labels", ANN).expect(201);
        team.entries();
    }

    @Test
    void noReadShowsAnotherMembersHistory() {
        List<String> answered = new ArrayList<>();
        for (Route route : Route.documentedBy(Shared.node())) {
            for (String target : route.method().equals("GET") ? targetsOf(route) : List.<String>of()) {
                Answer answer = ann.client().get(target);
                if (answer.status() == 200) {
                    assertThat(answer.body()).as(target).doesNotContain("bob", "\"counts\"");
                    answered.add(route.path().replace("/v1/accounts/{account}/", ""));
                }
            }
        }

        assertThat(answered)
                .contains("entries", "entries.csv", "entries.jsonl", "operations/{id}", "grants", "limits", "usage");
    }

    @Test
    void sheReadsTheSharedBalanceAndHerOwnHistoryUsageAndCount() {
        assertThat(ann.balance().number("captured")).isEqualTo(44);
        assertThat(ann.entries())
                .map(entry -> entry.get("type").asString())
                .containsExactly("reserved", "released", "charged");
        assertThat(ann.client().walk(ann.path("usage?" + EVER)))
                .map(usage -> usage.get("captured") + "/" + usage.get("refunded"))
                .containsExactly("3/0");
        assertThat(ann.client().walk(ann.path("limits")))
                .map(limit -> limit.get("limit_id").asString() + " " + limit.get("used"))
                .containsExactly("seat 3");
    }

    @Test
    void herReplayTellsOfHerOwnHoldAlthoughHeHasUsedItsIdSince() {
        assertThat(ann.write("reservations", "k", HER_REQUEST).expect(201).header("Ledger-Operation-Status"))
                .contains("released");
    }

    private static List<String> targetsOf(Route route) {
        String path = route.path().replace("{account}", ann.id());
        return (route.isUnderAnAccount() ? IDS : IDS.subList(0, 1))
                .stream()
                        .map(id -> path.replace("{id}", id))
                        .distinct()
                        .flatMap(target -> QUERIES.stream().map(query -> target + "?" + query))
                        .toList();
    }
}
