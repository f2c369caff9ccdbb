package creditledger.system.writes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Maintenance;
import creditledger.harness.Shared;
import creditledger.harness.Together;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class BatchIT {
    private final Client client = Shared.client();
    private final Account account = client.newAccount();

    @Test
    void anIdleAccountAdmitsAThousandItemsAndRunsThemInOrder() {
        account.grant("pay-1", 500).expect(201);
        List<JsonNode> items = new ArrayList<>();
        for (int i = 0; i < 500; i++) {
            items.add(account.item("reservations", "k" + i, Json.object("operation_id", "job-" + i, "amount", 1)));
            items.add(account.item("reservations/job-" + i + "/capture", "k" + i, Json.object()));
        }
        Answer batch = client.batch(items).expect(200);

        List<JsonNode> bodies =
                batch.list("results").stream().map(result -> result.get("body")).toList();
        assertThat(bodies).hasSize(1000).isEqualTo(Ledgers.audit(account).subList(1, 1001));
        assertThat(client.batch(items).expect(200).list("results"))
                .extracting(result -> result.get("body"))
                .isEqualTo(bodies);
        assertThat(account.funds()).isEqualTo("0/0");
    }

    @Test
    void anAtomicBatchSentFourTimesAtOnceTakesEffectOnce() {
        List<Answer> answers = Together.run(4, i -> client.atomicBatch(grant(account, "pay-1"), charge("job", 7)));

        assertThat(answers).extracting(BatchIT::statuses).containsOnly(List.of(201, 201));
        assertThat(answers)
                .filteredOn(answer -> !answer.at("results.0.replayed").asBoolean())
                .hasSize(1);
        assertThat(Ledgers.types(Ledgers.audit(account))).containsExactly("granted", "charged");
    }

    @Test
    void aDeclineInAnAtomicBatchShowsTheAccountAsItWasBefore() {
        account.grant("pay-1", 10).expect(201);

        Answer batch = client.atomicBatch(charge("a", 7), charge("b", 7), charge("c", 1));

        assertThat(statuses(batch)).containsExactly(424, 402, 424);
        assertThat(batch.text("results.0.body.code")).isEqualTo("not_applied");
        assertThat(batch.number("results.1.body.available")).isEqualTo(10);
        assertThat(batch.text("results.1.body.detail")).contains("earlier items");
        assertThat(account.write("charges", "b", Json.object("operation_id", "b", "amount", 7))
                        .json())
                .isEqualTo(batch.at("results.1.body"));
        assertThat(Ledgers.types(Ledgers.audit(account))).containsExactly("granted", "declined");
        assertThat(new Maintenance(client).reconcile("account", account.id()).list("findings"))
                .isEmpty();
    }

    @Test
    void anItemThatIsRefusedBeforeItIsDecidedStopsAnAtomicBatchButNotItsReplays() {
        client.batch(List.of(grant(account, "pay-1"))).expect(200);
        JsonNode unknownRegion =
                account.item("budgets", "b", Json.object("operation_id", "b", "amount", 1, "region", "nowhere"));

        for (JsonNode refused : List.of(charge("bad", -1), unknownRegion)) {
            assertThat(statuses(client.atomicBatch(charge("a", 1), refused, grant(account, "pay-1"))))
                    .containsExactly(424, 400, 201);
        }
        assertThat(account.entries()).hasSize(1);
    }

    @Test
    void anAtomicBatchIsForOneAccount() {
        client.atomicBatch(grant(account, "pay-1"), grant(client.newAccount(), "pay-1"))
                .expect(400, "invalid_request");
        client.post("/v1/batch", Json.object("atomic", "true", "commands", List.of(grant(account, "pay-1"))))
                .expect(400, "invalid_request");

        assertThat(account.entries()).isEmpty();
    }

    @Test
    void resultsKeepTheirOrderAcrossAccounts() {
        List<Account> accounts = Stream.generate(client::newAccount).limit(50).toList();
        Answer batch = client.batch(
                        accounts.stream().map(each -> grant(each, "pay-1")).toList())
                .expect(200);
        assertThat(batch.list("results"))
                .extracting(result -> result.at("/body/account").stringValue())
                .isEqualTo(accounts.stream().map(Account::id).toList());
    }

    @Test
    void eachItemIsDecidedAsIfSentSingly() {
        JsonNode job = Json.object("operation_id", "job", "amount", 7);
        Answer batch = client.batch(List.of(
                grant(account, "pay-1"),
                account.item("reservations", "k", job),
                account.item("reservations", "k", job),
                account.item("reservations", "k", Json.object("operation_id", "job", "amount", 1)),
                account.item("reservations", "other", job),
                account.item("charges", "k", Json.object("operation_id", "big", "amount", 7)),
                account.item("reservations/nothing/release", "k", Json.object()),
                Json.object("account", account.id(), "path", "reservations/job/release", "idempotency_key", "k"),
                Json.object("account", account.id(), "path", "expire")));

        assertThat(statuses(batch)).containsExactly(201, 201, 201, 422, 409, 402, 404, 200, 200);
        assertThat(batch.at("results.2.body")).isEqualTo(batch.at("results.1.body"));
        assertThat(account.write("reservations", "k", job).expect(201).json()).isEqualTo(batch.at("results.1.body"));
        assertThat(Ledgers.types(Ledgers.audit(account)))
                .containsExactly("granted", "reserved", "declined", "declined", "released");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            400 | {'account':'@','path':'charges','idempotency_key':'k','body':{'operation_id':'j','amount':1.5}}
            400 | {'account':'@','path':'charges','idempotency_key':'k','body':{'operation_id':'j','amount':null}}
            400 | {'account':'@','path':'charges','idempotency_key':'k','body':{'operation_id':'j','amount':1,'amount':2}}
            400 | {'account':'@','path':'charges','idempotency_key':'k','body':{'operation_id':'j','amount':1,'x':1}}
            400 | {'account':'@','path':'charges','idempotency_key':'k','body':{'operation_id':'j','amount':1,'reason':'\\u0000'}}
            400 | {'account':'@','path':'charges','idempotency_key':'k','body':{'operation_id':'j','amount':1,'reason':'\\ud800'}}
            400 | {'account':'@','path':'charges','idempotency_key':'k','body':[]}
            400 | {'account':'@','path':'charges','idempotency_key':'\\u0000','body':{'operation_id':'j','amount':1}}
            400 | {'account':'@','path':'charges','idempotency_key':'é','body':{'operation_id':'j','amount':1}}
            400 | {'account':'@','path':'charges','body':{'operation_id':'j','amount':1}}
            400 | {'account':'a b','path':'charges','idempotency_key':'k','body':{'operation_id':'j','amount':1}}
            400 | {'path':'charges','idempotency_key':'k','body':{'operation_id':'j','amount':1}}
            400 | {'account':'@','idempotency_key':'k','body':{}}
            400 | {'account':'@','path':'reservations/a b/release','idempotency_key':'k','body':{}}
            404 | {'account':'@','path':'grants/nothing/revoke','idempotency_key':'k','body':{}}
            """)
    void oneBadCommandNeverFailsItsBatchMates(int status, String bad) {
        String item = bad.replace('\'', '"').replace("@", account.id());
        Answer batch = client.post(
                "/v1/batch",
                "{\"commands\":[%s,%s,%s]}".formatted(grant(account, "pay-1"), item, grant(account, "pay-2")));
        assertThat(statuses(batch)).containsExactly(201, status, 201);
        assertThat(batch.text("results.1.body.code")).isNotBlank();
        assertThat(account.funds()).isEqualTo("20/0");
    }

    @Test
    void aPathThatIsNoCommandFailsAlone() {
        Answer batch = client.batch(List.of(account.item("tokens", "k", Json.object()), grant(account, "pay-1")));
        assertThat(statuses(batch).get(0)).isIn(400, 404);
        assertThat(account.funds()).isEqualTo("10/0");
    }

    @Test
    void anItemsBodyHasTheLimitOfASingleCall() {
        JsonNode large = account.item("grants", "k", Json.object("reason", "x".repeat(64 * 1024)));
        assertThat(statuses(client.batch(List.of(large, grant(account, "pay-1")))))
                .containsExactly(413, 201);
    }

    @Test
    void tooManyItemsOrBytesAreRefusedWhole() {
        client.batch(IntStream.range(0, 1001)
                        .mapToObj(i -> grant(account, "pay-" + i))
                        .toList())
                .expect(413, "too_large");
        String batch = Json.object("commands", List.of(grant(account, "pay-1"))).toString();
        String largest = batch + " ".repeat(4 * 1024 * 1024 - batch.length());
        // In chunks, so that the server reads it all: one refused by its length may be cut off while it is being sent.
        byte[] tooLarge = (largest + " ").getBytes(UTF_8);
        client.post("/v1/batch", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(tooLarge)))
                .expect(413, "too_large");
        assertThat(account.funds()).isEqualTo("0/0");
        assertThat(statuses(client.post("/v1/batch", largest))).containsExactly(201);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{\"commands\":{}}",
                "{\"commands\":[%s],\"ordered\":true}",
                "{\"commands\":[%s],\"commands\":[]}",
                "{\"commands\":[%s",
                "{\"commands\":[%s]}]"
            })
    void aBrokenEnvelopeIsRefusedWhole(String envelope) {
        client.post("/v1/batch", envelope.replace("%s", grant(account, "pay-1").toString()))
                .expect(400, "invalid_request");
        assertThat(account.funds()).isEqualTo("0/0");
    }

    private static JsonNode grant(Account to, String id) {
        return to.item("grants", id, Json.object("operation_id", id, "amount", 10));
    }

    private static List<Integer> statuses(Answer batch) {
        return batch.expect(200).list("results").stream()
                .map(result -> result.get("status").intValue())
                .toList();
    }

    private JsonNode charge(String id, long amount) {
        return account.item("charges", id, Json.object("operation_id", id, "amount", amount));
    }
}
