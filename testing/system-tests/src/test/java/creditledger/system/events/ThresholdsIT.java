package creditledger.system.events;

import static creditledger.system.events.Usage.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Receiver.Delivery;
import creditledger.harness.Sandbox;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ThresholdsIT {
    private final Client client = EventLedger.NODE.client();
    private final Account account = client.newAccount();
    private final Subscriber alerts =
            new Subscriber(client, delivery -> 200, "balance.low", "balance.depleted", "balance.recovered");

    @AfterEach
    void unsubscribe() {
        alerts.close();
    }

    @Test
    void anAlertIsSentOncePerCrossingByTheThresholdOfItsTime() {
        set(20);
        account.grant("pay-1", 30);
        List.of(15, 1, 1)
                .forEach(amount ->
                        account.charge(UUID.randomUUID().toString(), amount).expect(201));
        account.grant("pay-2", 50);
        account.charge("big", 50);
        account.charge("rest", 13);
        client.delete(account.path("threshold")).expect(204);
        account.grant("pay-3", 50);
        set(50);
        account.charge("last", 1);

        assertThat(alerts.await(account, 5))
                .containsExactly(
                        "2 balance.low", "5 balance.recovered", "6 balance.low", "7 balance.depleted", "9 balance.low");
        assertThat(alerts.accepted.element().json().at("/data/available").asLong())
                .isEqualTo(15);
        assertThat(account.get("threshold").json())
                .isEqualTo(Json.object("account", account.id(), "threshold", 50, "basis", "net"));
    }

    @Test
    void theBasisAvailableCountsAHoldAndRaisesNothingWhenItIsSet() {
        account.grant("pay", 30);
        set(40, "basis", "available");
        set(20, "basis", "available");
        account.authorize("job", 30);
        account.release("job");

        assertThat(alerts.await(account, 3))
                .containsExactly("2 balance.low", "2 balance.depleted", "3 balance.recovered");
        assertThat(account.write("threshold", Json.object("threshold", 1, "basis", "gross"))
                        .expect(400)
                        .text("errors.0.field"))
                .isEqualTo("basis");
    }

    @ParameterizedTest
    @CsvSource({"net, 4", "available, 5"})
    void aChargebackWithItsRepaymentRaisesEachAlertOnce(String basis, int sequence) {
        set(20, "basis", basis);
        account.grant("pay", 100);
        account.charge("job", 60);
        account.grant("other", 30);
        account.write("grants/pay/chargeback", "{}").expect(200);
        account.grant("too-little", 40);
        account.grant("enough", 10);

        assertThat(alerts.await(account, 3))
                .containsExactly(sequence + " balance.low", sequence + " balance.depleted", "7 balance.recovered");
    }

    @Test
    void borrowingBeforeTheFirstGrantRaisesNothingAndDebtCountsAfterIt() {
        set(20);
        account.write("credit-limit", Json.object("amount", 50)).expect(200);
        account.charge("early", 10).expect(201);
        account.grant("pay", 40);
        account.authorize("job", 70).expect(201);
        account.capture("job", "amount", 35).expect(200);

        assertThat(alerts.await(account, 2)).containsExactly("5 balance.low", "5 balance.depleted");
        assertThat(alerts.accepted.element().json().at("/data/net").asLong()).isEqualTo(-5);
    }

    @Test
    void aThresholdSetAboveTheBalanceRaisesLowUnlessTheAccountWasLowOrHasHadNoGrant() {
        account.charge("declined", 1).expect(402);
        set(5);
        account.grant("pay", 10);
        set(20);
        assertThat(alerts.await(account, 1)).containsExactly("2 balance.low");
        set(30);
        set(10);
        set(40);
        assertThat(alerts.await(account, 2)).hasSize(2);
        account.grant("more", 30);

        assertThat(alerts.await(account, 3)).containsExactly("2 balance.low", "2 balance.low", "3 balance.recovered");
        assertThat(alerts.accepted).map(Delivery::id).doesNotHaveDuplicates();
        assertThat(alerts.accepted)
                .map(delivery -> delivery.json().at("/data/threshold").asInt())
                .containsExactly(20, 40, 40);
    }

    @Test
    void theAlertOfASettingKeepsItsPlaceBehindAFailingEntryAndReachesAWebhookNewerThanTheEntry() {
        AtomicInteger status = new AtomicInteger(500);
        try (var failing = new Subscriber(client, delivery -> status.get())) {
            account.grant("pay", 10);
            eventually().until(() -> !failing.failures().isEmpty());
            try (var newer = new Subscriber(client, delivery -> 200)) {
                set(20);
                account.grant("more", 10);
                assertThat(newer.await(account, 3))
                        .containsExactly("1 balance.low", "2 granted", "2 balance.recovered");
            }
            status.set(200);
            client.post(failing.path + "/redeliver", "").expect(202);

            assertThat(failing.await(account, 4))
                    .containsExactly("1 granted", "1 balance.low", "2 granted", "2 balance.recovered");
        }
    }

    @Test
    void aChargeThatCrossesAThresholdWhileThatIsBeingSavedRaisesItsAlert() throws SQLException {
        try (var entries = new Subscriber(client, delivery -> 200, "charged", "balance.low");
                Connection blocker = EventLedger.DATABASE.connect();
                Statement statement = blocker.createStatement()) {
            account.grant("pay", 30);
            statement.execute("begin; lock table ledger.threshold in exclusive mode");
            CompletableFuture<Void> saved = CompletableFuture.runAsync(() -> set(20));
            eventually()
                    .until(() -> EventLedger.DATABASE.number(
                                    "select count(*) from pg_locks where relation = 'ledger.threshold'::regclass and not granted")
                            > 0);
            account.charge("job", 20);
            entries.await(account, 1);
            statement.execute("commit");
            saved.join();

            assertThat(entries.await(account, 2)).containsExactly("2 charged", "2 balance.low");
        }
    }

    @Test
    void anAtomicBatchIsJudgedByItsNetEffectAlsoWhenItFillsSeveralPages() {
        set(20);
        account.grant("pay", 100);
        Map<String, String> bulky =
                IntStream.range(0, 50).boxed().collect(Collectors.toMap(n -> "k" + n, n -> "v".repeat(500)));
        List<JsonNode> items = new ArrayList<>(List.of(item("charges", "all", 100, Map.of())));
        IntStream.range(0, 60).forEach(n -> items.add(item("grants", "part-" + n, 1, bulky)));
        client.atomicBatch(items.toArray(JsonNode[]::new)).expect(200);
        account.charge("most", 50).expect(201);

        assertThat(alerts.await(account, 1)).containsExactly("63 balance.low");
    }

    @Test
    void aStepsAlertFollowsItsLastEntryAlsoWhenDeliveryGoesOnFromItsMiddle() {
        set(20);
        account.grant("pay", 100);
        client.atomicBatch(item("charges", "all", 100, Map.of()), item("grants", "little", 5, Map.of()))
                .expect(200);
        assertThat(alerts.await(account, 1)).containsExactly("3 balance.low");

        client.post(alerts.path + "/redeliver", Json.object("account", account.id(), "from_sequence", 3))
                .expect(202);

        assertThat(alerts.await(account, 2)).containsExactly("3 balance.low", "3 balance.low");
    }

    @Test
    void aPlanRaisesNothingBeforeItStartsAndARenewalOnlyWhatItsNetEffectDoes() {
        Sandbox sandbox = Sandbox.shared();
        Account plan = sandbox.newAccount();
        try (var heard = new Subscriber(sandbox.client(), delivery -> 200)) {
            String tomorrow = sandbox.now().plus(Duration.ofDays(1)).toString();
            plan.write("allowances", allowance("starts_at", tomorrow, "periods", 3))
                    .expect(201);
            plan.write("threshold", Json.object("threshold", 20)).expect(200);
            sandbox.advance(Duration.ofDays(2));
            plan.charge("job", 90).expect(201);
            sandbox.advance(Duration.ofDays(2));

            assertThat(String.join(", ", heard.await(plan, 13)))
                    .isEqualTo("1 allowance_started, 2 grant_started, 3 grant_expired, 4 grant_started, "
                            + "5 charged, 5 balance.low, 6 grant_expired, 7 grant_started, 7 balance.recovered, "
                            + "8 grant_expired, 9 allowance_expired, 9 balance.low, 9 balance.depleted");
        }
    }

    @Test
    void anAllowanceWhoseFirstPeriodOnlyRepaysDebtRaisesNothing() {
        account.grant("pay", 100);
        account.charge("job", 100);
        account.write("grants/pay/chargeback", "{}").expect(200);
        set(20, "basis", "available");

        account.write("allowances", allowance()).expect(201);
        long last = account.grant("more", 20).number("sequence");

        assertThat(alerts.await(account, 1)).containsExactly(last + " balance.recovered");
    }

    private static JsonNode allowance(Object... fields) {
        return Json.object(fields)
                .put("operation_id", "plan")
                .put("amount", 100)
                .put("every", "day");
    }

    private JsonNode item(String path, String id, long amount, Map<String, String> metadata) {
        return account.item(path, id, Json.object("operation_id", id, "amount", amount, "metadata", metadata));
    }

    private void set(long threshold, Object... fields) {
        JsonNode body = Json.object(fields).put("threshold", threshold);
        client.post(account.path("threshold"), body).expect(200);
    }
}
