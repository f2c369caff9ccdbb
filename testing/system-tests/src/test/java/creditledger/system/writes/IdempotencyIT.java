package creditledger.system.writes;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class IdempotencyIT {
    private static final String REPLAYED = "Idempotent-Replayed";
    private static final JsonNode JOB = Json.object("operation_id", "job", "amount", 10);

    private final Account account = Shared.newAccount();

    @BeforeEach
    void grantTen() {
        account.grant("pay-1", 10).expect(201);
    }

    @Test
    void everyKindOfCommandHasKeysOfItsOwnAndIsReplayedWhateverHappenedSince() {
        Map<String, JsonNode> commands = new LinkedHashMap<>();
        commands.put("grants", Json.object("operation_id", "pay-2", "amount", 20));
        commands.put("reservations", JOB);
        commands.put("reservations/job/extend", Json.object("amount", 1, "ttl_seconds", 600));
        commands.put("reservations/job/capture", Json.object("amount", 2, "final", false));
        commands.put("reservations/job/release", Json.object());
        commands.put("charges", Json.object("operation_id", "other", "amount", 3));
        commands.put(
                "refunds",
                Json.object("operation_id", "other", "approval", Json.object("id", "a", "approved_by", "b")));
        commands.put("grants/pay-2/revoke", Json.object());
        Map<String, Answer> originals = new HashMap<>();
        commands.forEach((path, body) -> originals.put(path, account.write(path, "one-key", body)));

        commands.forEach((path, body) -> {
            Answer original = originals.get(path);
            Answer replay = account.write(path, "one-key", body).expect(original.status());
            assertThat(original.status()).isIn(200, 201);
            assertThat(original.header(REPLAYED)).isEmpty();
            assertThat(replay.header(REPLAYED)).hasValue("true");
            assertThat(replay.body()).isEqualTo(original.body());
        });
        assertThat(Ledgers.audit(account)).hasSize(1 + commands.size());
    }

    @Test
    void aRetryOfAnAuthorizeThatEmptiedTheAccountIsAcceptedAndTellsTheStatusNow() {
        account.write("reservations", "k", JOB).expect(201);
        assertThat(account.write("reservations", "k", JOB).expect(201).header("Ledger-Operation-Status"))
                .hasValue("held");
        assertThat(account.funds()).isEqualTo("0/10");
        account.release("job").expect(200);
        assertThat(account.write("reservations", "k", JOB).expect(201).header("Ledger-Operation-Status"))
                .hasValue("released");
        assertThat(account.funds()).isEqualTo("10/0");
    }

    @Test
    void fieldOrderSpacingAndQuotesAroundTheKeyDoNotMatter() {
        account.write("charges", "k", """
                {"operation_id":"job","amount":1,"metadata":{"a":"1","b":"2"}}""").expect(201);
        Answer replay = account.write("charges", "\"k\"", """
                { "metadata": {"b": "2", "a": "1"},
                  "amount": 1, "operation_id": "job" }""");
        assertThat(replay.expect(201).header(REPLAYED)).hasValue("true");
    }

    @Test
    void aKeyCannotServeAnotherBodyOrPath() {
        account.authorize("a", 5).expect(201);
        account.authorize("b", 5).expect(201);
        account.write("reservations/a/capture", "k", Json.object("amount", 1, "final", false))
                .expect(200);
        for (JsonNode other : List.of(
                Json.object("amount", 2, "final", false),
                Json.object("amount", 1),
                Json.object("amount", 1, "final", false, "reason", "why"),
                Json.object("amount", 1, "final", false, "metadata", Map.of("k", "v")))) {
            account.write("reservations/a/capture", "k", other).expect(422, "idempotency_key_reused");
        }
        account.write("reservations/b/capture", "k", Json.object("amount", 1, "final", false))
                .expect(422, "idempotency_key_reused");
        assertThat(Ledgers.audit(account)).hasSize(4);
    }

    @Test
    void aKeyBelongsToOneAccount() {
        account.write("grants", "k", JOB).expect(201);
        assertThat(Shared.newAccount().write("grants", "k", JOB).expect(201).header(REPLAYED))
                .isEmpty();
    }

    @Test
    void aDelayedRetryOfADeclineCannotSpendAfterATopUp() {
        account.charge("earlier", 1).expect(201);
        Answer decline = account.write("charges", "k", JOB).expect(402);
        account.grant("pay-2", 100).expect(201);
        assertThat(account.write("charges", "k", JOB).expect(402).body()).isEqualTo(decline.body());
        assertThat(account.funds()).isEqualTo("109/0");
        account.write("charges", "another", JOB).expect(201);
    }

    @Test
    void aRefusalThatIsNoDecisionDoesNotUseTheKeyUp() {
        account.write("reservations/job/capture", "k", "{}").expect(404);
        account.write("reservations", "k", "{}").expect(400);
        account.write("reservations", "k", JOB).expect(201);
        account.write("reservations/job/capture", "k", "{}").expect(200);
    }

    @Test
    void aKeyIsOneTo255PrintableAsciiCharacters() {
        for (String bad : List.of("k".repeat(256), "a\tb", "\"\"", "")) {
            account.write("charges", bad, JOB).expect(400);
        }
        String longest = ("a !#~/" + "k".repeat(255)).substring(0, 255);
        assertThat(account.write("charges", '"' + longest + '"', JOB)
                        .expect(201)
                        .text("idempotency_key"))
                .isEqualTo(longest);
    }
}
