package creditledger.system.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Maintenance;
import creditledger.harness.Receiver;
import creditledger.harness.Sandbox;
import creditledger.harness.Shared;
import creditledger.harness.Together;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ClockIT {
    private final Sandbox sandbox = Sandbox.shared();
    private final Client client = sandbox.client();
    private final Account account = sandbox.newAccount();

    @Test
    void theClockStandsStillAndEveryEntryHasItsTime() {
        Instant now = sandbox.now();
        account.grant("pay", 10).expect(201);
        account.authorize("job", 4, "ttl_seconds", 1).expect(201);

        assertThat(account.entries()).extracting(ClockIT::recordedAt).containsExactly(now, now);
        assertThat(sandbox.now()).isEqualTo(now);
    }

    @Test
    void aMoveStopsAtEachDeadlineAndAnswersOnceTheTablesHaveTheEntries() throws Exception {
        Instant start = sandbox.now();
        Instant expiry = start.plus(Duration.ofDays(40));
        account.grant("pay", 10, "expires_at", expiry.toString()).expect(201);
        account.authorize("job", 4, "ttl_seconds", 60).expect(201);

        Answer moved = client.post("/v1/clock", Json.object("advance_seconds", 50 * 86_400))
                .expect(200);

        assertThat(Instant.parse(moved.text("now"))).isEqualTo(start.plus(Duration.ofDays(50)));
        assertThat(account.get("entries?order=asc&consistency=eventual").list("data"))
                .extracting(ClockIT::recordedAt)
                .containsExactly(start, start, start.plusSeconds(60), expiry);
        assertThat(account.funds()).isEqualTo("0/0");
        assertThat(new Maintenance(client).reconcile("account", account.id()).list("findings"))
                .isEmpty();
    }

    @Test
    void readsAndReportsJudgeExpiryByTheClockToTheMillisecond() throws Exception {
        Instant expiry = sandbox.now().plus(Duration.ofDays(3));
        account.grant("pay", 10, "expires_at", expiry.toString()).expect(201);
        account.charge("all", 10).expect(201);
        String status = "select status from reporting.credit_grant where account = ?";

        sandbox.advanceTo(expiry.minusMillis(1));
        assertThat(account.get("grants/pay").text("status")).isEqualTo("active");
        assertThat(sandbox.reporting().column(status, account.id())).containsExactly("active");

        sandbox.advanceTo(expiry);
        assertThat(account.get("grants/pay").text("status")).isEqualTo("expired");
        assertThat(sandbox.reporting().column(status, account.id())).containsExactly("expired");
    }

    @Test
    void aMonthCanBeClosedAtTheInstantThatItEnds() {
        int year = sandbox.advanceToNewYear();
        account.grant("pay", 10).expect(201);
        String close = "close?month=" + year + "-01";
        assertThat(account.get(close).expect(400).text("detail")).contains("has not ended");

        sandbox.advanceTo(Instant.parse(year + "-02-01T00:00:00Z"));

        assertThat(account.get(close).expect(200).at("complete").asBoolean()).isTrue();
    }

    @Test
    void aBrowserTokenExpiresByTheClock() {
        Client browser = client.as(account.write("tokens", Json.object("ttl_seconds", 60))
                .expect(201)
                .text("token"));
        sandbox.advance(Duration.ofSeconds(59));
        browser.get("/v1/clock").expect(200);
        browser.post("/v1/clock", Json.object("advance_seconds", 1)).expect(403, "forbidden");

        sandbox.advance(Duration.ofSeconds(1));
        browser.get(account.path("balance")).expect(401, "unauthenticated");
    }

    @Test
    void webhooksGoToLoopbackAndAreSignedAndRetriedInRealTime() throws Exception {
        sandbox.advance(Duration.ofDays(400));
        BlockingQueue<Receiver.Delivery> deliveries = new LinkedBlockingQueue<>();
        AtomicInteger attempts = new AtomicInteger();
        try (Receiver receiver =
                new Receiver(delivery -> attempts.incrementAndGet() > 1 && deliveries.add(delivery) ? 200 : 500)) {
            String webhook = client.post("/v1/webhooks", Json.object("url", receiver.url()))
                    .expect(201)
                    .text("id");
            account.grant("pay", 1).expect(201);

            Receiver.Delivery delivery = deliveries.poll(2, TimeUnit.MINUTES);

            client.delete("/v1/webhooks/" + webhook);
            assertThat(Instant.ofEpochSecond(Long.parseLong(
                            delivery.headers().get("webhook-timestamp").get(0))))
                    .isBetween(Instant.now().minusSeconds(300), Instant.now().plusSeconds(5));
        }
    }

    @Test
    void commandsAndMovesThatRaceAreEachDecidedBeforeOrAfterTheOthers() {
        Instant start = sandbox.now();
        account.grant("pay", 100).expect(201);

        Together.run(
                24,
                i -> i % 3 == 0
                        ? client.post("/v1/clock", Json.object("advance_seconds", 100))
                                .expect(200)
                        : account.authorize("job-" + i, 1, "ttl_seconds", 30).expect(201));

        assertThat(sandbox.advance(Duration.ofSeconds(100))).isEqualTo(start.plusSeconds(900));
        assertThat(account.entries())
                .filteredOn(entry -> entry.get("type").asString().equals("reservation_expired"))
                .hasSize(16)
                .allMatch(entry -> Duration.between(start, recordedAt(entry)).toMillis() % 100_000 == 30_000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {}                                                   | body
        {"now": "2999-01-01T00:00:00Z", "advance_seconds": 1} | body
        {"now": "2020-01-01T00:00:00Z"}                      | now
        {"now": "9999-01-01T00:00:00Z"}                      | now
        {"now": "tomorrow"}                                  | now
        {"advance_seconds": -1}                              | advance_seconds
        {"advance_seconds": 9007199254740991}                | advance_seconds
        """)
    void aMoveThatIsNotForwardToOneTimeIsRefused(String body, String field) {
        Instant before = sandbox.now();

        assertThat(client.post("/v1/clock", body).expect(400, "invalid_request").text("errors.0.field"))
                .isEqualTo(field);
        assertThat(sandbox.now()).isEqualTo(before);
    }

    @Test
    void anOrdinaryLedgerHasNoClock() {
        Shared.client().get("/v1/clock").expect(404, "not_found");
        Shared.client().post("/v1/clock", Json.object("advance_seconds", 1)).expect(404, "not_found");
    }

    private static Instant recordedAt(JsonNode entry) {
        return Instant.parse(entry.get("recorded_at").asString());
    }
}
