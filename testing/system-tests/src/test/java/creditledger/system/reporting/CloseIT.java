package creditledger.system.reporting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CloseIT {
    private static final String START = "2020-01-01T00:00:00Z";
    private static final String SO_FAR = "&to=2100-01-01T00:00:00Z&provisional=true";

    private final Account account = Shared.newAccount();

    @Test
    void aRefundAfterTheCloseLandsInTheNextPeriodWithTheValueOfItsExpiredGrant() {
        Instant expiry = Instant.now().plusSeconds(6);
        account.grant(
                        "pay-1",
                        3,
                        "expires_at",
                        expiry.toString(),
                        "price",
                        Json.object("amount", 1000, "currency", "XTS"))
                .expect(201);
        account.grant("gift", 5, "category", "promotional").expect(201);
        Instant end = Instant.parse(account.charge("job-1", 1).expect(201).text("recorded_at"))
                .plusMillis(1);
        while (Instant.now().isBefore(expiry)) {
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
        String closed = "close?from=" + START + "&to=" + end;
        Answer before = Shared.client().read(account.path(closed));

        account.refund("job-1", "ticket-1").expect(201);
        account.authorize("job-2", 1).expect(201);

        assertThat(before.at("complete").asBoolean()).isTrue();
        assertThat(lines(before))
                .containsExactly(
                        "paid credits 0 3 1 0 0 0 0 2",
                        "paid XTS 0 1000 333 0 0 0 0 667",
                        "promotional credits 0 5 0 0 0 0 0 5");
        assertThat(Shared.client().read(account.path(closed)).body()).isEqualTo(before.body());
        assertThat(lines(Shared.client().read(account.path("close?from=" + end + SO_FAR))))
                .containsExactly(
                        "paid credits 2 0 0 1 2 0 0 1",
                        "paid XTS 667 0 0 333 667 0 0 333",
                        "promotional credits 5 0 0 0 0 0 0 5");
        assertThat(lines(Shared.client().read("/v1/" + closed))).contains("paid XTS 0 1000 333 0 0 0 0 667");
        Answer byAccount = Shared.client().read("/v1/close.csv?from=" + end + SO_FAR);
        assertThat(byAccount.body().lines()).contains(account.id() + ",paid,XTS,667,0,0,333,667,0,0,333");
        assertThat(byAccount.header("Ledger-Complete")).contains("false");
    }

    @Test
    void aPricedGrantThatExpiresAndIsThenDisputedLeavesRevenueAndBreakage() {
        Instant expiry = Instant.now().plusSeconds(4);
        var price = Json.object("amount", 1000, "currency", "XXX");
        var grant = Json.object("operation_id", "pay", "amount", 3, "expires_at", expiry.toString(), "price", price);
        var charge = Json.object("operation_id", "job", "amount", 1);
        Shared.client()
                .batch(List.of(account.item("grants", "a", grant), account.item("charges", "b", charge)))
                .expect(200);
        await().atMost(Duration.ofMinutes(1)).until(() -> account.balance().number("expired") == 2);

        String disputed =
                account.write("grants/pay/chargeback", "{}").expect(200).text("recorded_at");

        assertThat(lines(Shared.client()
                        .read(account.path("close?from=" + START + "&to=" + disputed + "&provisional=true"))))
                .containsExactly("paid credits 0 3 1 0 2 0 0 0", "paid XXX 0 1000 333 0 667 0 0 0");
        assertThat(lines(Shared.client().read(account.path("close?from=" + disputed + SO_FAR))))
                .containsExactly("paid credits 0 0 0 1 0 1 0 0", "paid XXX 0 0 0 333 -667 1000 0 0");
    }

    @Test
    void aPeriodThatHasJustEndedIsNotCalledFinalWhileADecisionCouldStillCommitInIt() {
        Instant end = Instant.parse(account.grant("pay-1", 1).expect(201).text("recorded_at"));

        Answer close = account.get("close?from=" + START + "&to=" + end);

        // Only a machine that stalls for the decision's whole lifetime can get a final answer here.
        if (Instant.now().isBefore(end.plusSeconds(5))) {
            assertThat(close.expect(503, "unavailable").text("detail")).contains("complete only through");
        }
    }

    @Test
    void aMonthFollowsItsZoneAcrossAChangeOfTheClocks() {
        Answer close = Shared.client().read(account.path("close?month=2020-03&time_zone=Europe/Berlin"));

        assertThat(close.text("from") + " " + close.text("to"))
                .isEqualTo("2020-02-29T23:00:00.000Z 2020-03-31T22:00:00.000Z");
    }

    @ParameterizedTest
    @CsvSource({
        "month=2100-01, period",
        "month=2020-13, month",
        "month=2020-01&time_zone=Mars, time_zone",
        "month=2020-01&to=2020-02-01T00:00:00Z, month",
        "from=2020-01-01T00:00:00Z, month",
        "from=2020-01-01T00:00:00Z&to=2020-01-01T00:00:00Z, to"
    })
    void aPeriodThatIsUnclearOrHasNotEndedIsRefused(String query, String field) {
        for (String path : List.of("/v1/close?", "/v1/close.csv?")) {
            assertThat(Shared.client()
                            .get(path + query)
                            .expect(400, "invalid_request")
                            .text("errors.0.field"))
                    .isEqualTo(field);
        }
    }

    private static List<String> lines(Answer close) {
        return close.list("lines").stream()
                .map(line -> line.propertyStream()
                        .filter(field -> !field.getKey().equals("account"))
                        .map(field -> field.getValue().asString())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
