package creditledger.system.events;

import static creditledger.harness.Client.escape;
import static creditledger.system.events.Usage.column;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.AwkwardIds;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Maintenance;
import creditledger.system.access.Credentials;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Each awkward id names an account, and in it a grant, an operation and an approval. */
class IdsIT {
    private static final Client CLIENT = EventLedger.NODE.client();
    private static final List<String> HISTORY = List.of(
            "granted",
            "grant_extended",
            "reserved",
            "released",
            "reserved",
            "extended",
            "captured",
            "outcome",
            "refunded",
            "revoked",
            "charged_back",
            "granted",
            "frozen");

    static List<String> ids() {
        return AwkwardIds.ALL;
    }

    /** What makes entries is sent first, for every id, so that the tests can run in any order. */
    @BeforeAll
    static void writeToEachAccountWhileAWebhookListens() {
        try (Subscriber subscriber = new Subscriber(CLIENT, delivery -> 200, "frozen")) {
            ids().forEach(IdsIT::write);
            for (String id : ids()) {
                assertThat(subscriber.await(CLIENT.account(id), 1)).containsExactly(HISTORY.size() + " frozen");
                CLIENT.post(subscriber.path + "/redeliver", Json.object("account", id, "from_sequence", 1))
                        .expect(202);
            }
        }
    }

    private static void write(String id) {
        Account account = CLIENT.account(id);
        account.grant(id, 100).expect(201);
        account.write("grants/" + escape(id) + "/extend", Json.object("expires_at", "2999-01-01T00:00:00Z"))
                .expect(200);
        account.authorize(id, 5).expect(201);
        account.release(id).expect(200);
        account.authorize(id, 5).expect(201);
        account.extend(id, "amount", 5).expect(200);
        JsonNode capture = account.item("reservations/" + escape(id) + "/capture", "capture", Json.object());
        assertThat(CLIENT.batch(List.of(capture)).number("results.0.status")).isEqualTo(200);
        CLIENT.with("ce-specversion", "1.0")
                .with("ce-source", "/workers")
                .with("ce-id", "1")
                .with("ce-type", "usage.completed")
                .with("ce-subject", escape(id))
                .post(Usage.PATH, Json.object("operation_id", id))
                .expect(202);
        account.refund(id, id).expect(201);
        account.revoke(id, "amount", 1).expect(200);
        account.write("grants/" + escape(id) + "/chargeback", Json.object("amount", 1))
                .expect(200);
        CLIENT.with("Content-Type", "text/csv")
                .post("/v1/imports", "account,amount\n\"" + id.replace("\"", "\"\"") + "\",2\n")
                .expect(200);
        account.write("freeze", "").expect(200);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void whatWasWrittenIsReadAgainOnePageAtATime(String id) {
        Account account = CLIENT.account(id);

        assertThat(account.balance().text("account")).isEqualTo(id);
        assertThat(account.funds()).isEqualTo("100/0");
        assertThat(column(CLIENT.walk(account.path("entries?order=asc&limit=5")), "type"))
                .isEqualTo(HISTORY);
        assertThat(CLIENT.walk(account.path("entries?limit=6&operation_id=" + escape(id))))
                .hasSize(HISTORY.size() - 2);
        assertThat(CLIENT.walk(account.path("entries?operation_id=_account.terms")))
                .hasSize(1);
        assertThat(CLIENT.read(account.path("operations/" + escape(id))).text("operation_id"))
                .isEqualTo(id);
        assertThat(CLIENT.read(account.path("grants/" + escape(id))).text("grant_id"))
                .isEqualTo(id);
        assertThat(column(CLIENT.walk(account.path("operations?limit=1")), "operation_id"))
                .containsOnly(id);
        for (String grants : List.of("grants", "spending-order")) {
            assertThat(column(CLIENT.walk(account.path(grants + "?limit=1")), "grant_id"))
                    .containsExactlyInAnyOrder(id, "opening-balance");
        }
        assertThat(column(CLIENT.walk("/v1/operations/" + escape(id) + "/accounts?limit=1"), "account"))
                .containsExactly(id);
        Stream.of(
                        "balance-history",
                        "budgets",
                        "exposure",
                        "close?provisional=true&from=2020-01-01T00:00:00Z&to=2999-01-01T00:00:00Z")
                .forEach(read -> CLIENT.read(account.path(read)));
    }

    @ParameterizedTest
    @MethodSource("ids")
    void aKeyATokenAndAThresholdBelongToTheAccount(String id) {
        Account account = CLIENT.account(id);
        String token = CLIENT.post(account.path("tokens"), "").expect(201).text("token");

        for (String credential : List.of(token, Credentials.key(CLIENT, id, "read"))) {
            assertThat(CLIENT.as(credential).account(id).funds()).isEqualTo("100/0");
            CLIENT.as(credential).account("acme").get("balance").expect(403, "forbidden");
        }
        account.write("threshold", Json.object("threshold", 7)).expect(200);
        assertThat(CLIENT.read(account.path("threshold")).number("threshold")).isEqualTo(7);
        CLIENT.delete(account.path("threshold")).expect(204);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void anAccountIsFoundByItsStartAndExported(String id) {
        for (String prefix : List.of(id, id.substring(0, id.offsetByCodePoints(0, 1)))) {
            assertThat(column(CLIENT.walk("/v1/accounts?prefix=" + escape(prefix)), "account"))
                    .contains(id)
                    .allMatch(found -> found.startsWith(prefix));
        }
        Answer lines = CLIENT.read(CLIENT.account(id).path("entries.jsonl"));
        assertThat(lines.body().lines())
                .hasSameSizeAs(HISTORY)
                .allMatch(line -> Json.parse(line).path("account").asString().equals(id));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', quoteCharacter = '`', textBlock = """
            -k3Jd '-k3Jd filename="-k3Jd-entries.csv"
            =1+1 '=1+1 filename="=1+1-entries.csv"
            '=1 ''=1 filename="'=1-entries.csv"
            /../ /../ filename="_.._-entries.csv"
            顧客-7 顧客-7 filename*=UTF-8''%E9%A1%A7%E5%AE%A2-7-entries.csv
            """)
    void aCsvFileHasASafeNameAndCellsThatGiveTheIdBack(String id, String cell, String name) {
        Answer file = CLIENT.read(CLIENT.account(id).path("entries.csv?type=captured"));

        assertThat(file.header("Content-Disposition").orElseThrow()).endsWith(name);
        assertThat(file.body()).contains("\n" + cell + ",7,", ",captured," + cell + ",", "," + cell + "=10,");
    }

    @Test
    void accountsAreListedByCodePoint() {
        List<String> listed = column(CLIENT.walk("/v1/accounts?limit=7"), "account");

        assertThat(listed)
                .containsAll(ids())
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.comparing(id -> id.codePoints().toArray(), Arrays::compare));
    }

    @Test
    void aReconciliationChecksEveryAccountAndFindsNothing() {
        Maintenance maintenance = new Maintenance(CLIENT);
        long entries = CLIENT.walk("/v1/accounts").stream()
                .mapToLong(balance -> balance.path("sequence").asLong())
                .sum();
        Answer run = maintenance.reconcile();

        assertThat(run.number("entries_checked")).isGreaterThanOrEqualTo(entries);
        assertThat(column(CLIENT.walk("/v1/findings?reconciliation=" + run.text("id")), "account"))
                .doesNotContainAnyElementsOf(ids());
        assertThat(maintenance.reconcile("account", "!").number("entries_checked"))
                .isEqualTo(HISTORY.size());
    }

    @Test
    void kafkaRecordsAreKeyedByTheId() {
        Set<String> keys = new HashSet<>();
        try (var consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", EventLedger.KAFKA.getBrokersAsString(), "auto.offset.reset", "earliest"),
                new StringDeserializer(),
                new StringDeserializer())) {
            consumer.assign(List.of(new TopicPartition("entries", 0), new TopicPartition("entries", 1)));
            Usage.eventually().pollInSameThread().untilAsserted(() -> {
                consumer.poll(Duration.ofMillis(200)).forEach(record -> keys.add(record.key()));
                assertThat(keys).containsAll(ids());
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"_debt", "_refund.1", "_account.terms", "_budget.x", "_budget.x.1", "_reconciliation.1"})
    void anIdLikeTheLedgersOwnCanNameAnAccountOrBeLookedUpButNamesNothingElse(String id) {
        Account account = CLIENT.account(id);
        account.grant("pay", 5).expect(201);
        account.charge("job", 1).expect(201);

        account.grant(id, 1).expect(400, "invalid_request");
        account.refund("job", id).expect(400, "invalid_request");
        account.revoke(id).expect(404, "grant_not_found");
        account.capture(id).expect(404, "operation_not_found");
        account.write("budgets/" + id + "/close", "").expect(404, "budget_not_found");
        assertThat(CLIENT.walk(account.path("entries?operation_id=" + id))).isEmpty();
        assertThat(account.funds()).isEqualTo("4/0");
    }

    @Test
    void bytesThatAreNotUtf8NameNothing() {
        Account account = CLIENT.newAccount();
        account.grant("\uFFFD", 1).expect(201);
        Answer batch = CLIENT.batch(List.of(account.item("grants/%FF/revoke", "key", Json.object())));

        assertThat(batch.text("results.0.body.detail")).isEqualTo("id must be percent-encoded UTF-8");
        account.write("grants/%FF/revoke", "").expect(400, "invalid_request");
        account.get("grants/%FF").expect(400, "invalid_request");
        account.get("entries?operation_id=%FF").expect(400, "invalid_request");
        assertThat(CLIENT.post("/v1/imports", "account,amount\ncafé,1\n".getBytes(ISO_8859_1))
                        .expect(400)
                        .body())
                .contains("is not UTF-8");
    }

    @Test
    void idsThatLookAlikeAreDifferentIds() {
        Account account = CLIENT.newAccount();
        List<String> alike = List.of("é", "e\u0301", "É", "%C3%A9", "_.a", "_Refund.1", "_debts");
        alike.forEach(id -> account.grant(id, 1).expect(201));

        assertThat(alike)
                .allMatch(id ->
                        account.revoke(id).expect(200).text("operation_id").equals(id));
    }
}
