package creditledger.system.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BrowsersIT {
    private final Client admin = Shared.client();
    private final Account account = admin.newAccount();

    @Test
    void aTokenOnlyReadsAndLastsFifteenMinutesUnlessAskedOtherwise() {
        Instant before = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        Answer made = Credentials.createToken(admin, account.id()).expect(201);

        // A node's copy of the database's clock is ahead by up to one round trip.
        assertThat(Instant.parse(made.text("expires_at")))
                .isBetween(before.plusSeconds(900), Instant.now().plusSeconds(905));
        assertThat(admin.as(made.text("token")).get("/v1/me").at("scopes")).isEqualTo(Json.parse("[\"read\"]"));
        Credentials.createToken(admin, account.id(), "ttl_seconds", 86_400).expect(201);
        Credentials.createToken(admin, account.id(), "ttl_seconds", 86_401).expect(400, "invalid_request");
    }

    @Test
    void aTokenExpires() {
        Client browser = admin.as(
                Credentials.createToken(admin, account.id(), "ttl_seconds", 1).text("token"));

        await().atMost(Duration.ofMinutes(1)).until(() -> browser.get("/v1/me").status() == 401);
        assertThat(browser.get("/v1/me").text("detail")).startsWith("The token expired");
    }

    @Test
    void aTokenHoldsOnlyReadAndAuthorizeAndOnlyIfItsMakerDoes() {
        for (String scope : List.of("settle", "grant", "refund", "token", "admin")) {
            Credentials.createToken(admin, account.id(), "scopes", List.of("read", scope))
                    .expect(403, "forbidden");
        }
        Client reader = admin.as(Credentials.key(admin, null, "token", "read"));
        Credentials.createToken(reader, account.id(), "scopes", List.of("authorize"))
                .expect(403, "forbidden");
        Credentials.createToken(admin.as(Credentials.key(admin, null, "token")), account.id())
                .expect(403, "forbidden");
    }

    @Test
    void aTokenIsNeverShownPrivateFields() {
        Object[] noted = {"reason", "private", "metadata", Map.of("note", "private")};
        account.grant("pay-1", 10, noted).expect(201);
        account.charge("job-1", 2, noted).expect(201);
        account.refund("job-1", "private", noted).expect(201);
        Client browser = admin.as(Credentials.token(admin, account.id(), "read", "authorize"));
        Account seen = browser.account(account.id());

        List<Answer> answers = new ArrayList<>(List.of(
                seen.authorize("job-2", 1, noted).expect(201),
                browser.batch(List.of(
                                seen.item("reservations", "k", Json.object("operation_id", "job-3", "amount", 1))))
                        .expect(200)));
        Stream.of("entries", "operations", "operations/job-1", "grants", "grants/pay-1", "balance", "balance?after=0")
                .forEach(path -> answers.add(browser.read(seen.path(path))));

        answers.forEach(answer ->
                assertThat(answer.body()).doesNotContain("private", "reason", "metadata", "approval", "actor"));
        assertThat(account.entries().get(3).get("actor").asString()).isEqualTo("token:admin");
    }

    @Test
    void aLongPollKeepsItsCallerAndItsCorsHeaders() throws Exception {
        Client browser =
                admin.as(Credentials.token(admin, account.id(), "read")).with("Origin", Shared.CORS_ORIGIN);
        var poll = CompletableFuture.supplyAsync(() -> browser.read(account.path("balance?after=1")));
        account.grant("pay-1", 1).expect(201);
        account.grant("pay-2", 1).expect(201);

        assertThat(poll.get().number("available")).isEqualTo(2);
        assertThat(poll.get().headers().allValues("Access-Control-Allow-Origin"))
                .containsExactly(Shared.CORS_ORIGIN);
    }

    @Test
    void aListedOriginMayCallAndReadTheLedgersHeadersEvenOfARefusal() {
        Answer preflight = preflightFrom(Shared.CORS_ORIGIN).expect(200);
        assertThat(preflight.header("Access-Control-Allow-Headers").orElseThrow())
                .contains("authorization", "idempotency-key");

        Answer refused = admin.anonymous()
                .with("Origin", Shared.CORS_ORIGIN)
                .get("/v1/me")
                .expect(401);
        assertThat(refused.header("Access-Control-Allow-Origin")).contains(Shared.CORS_ORIGIN);
        assertThat(refused.header("Access-Control-Expose-Headers").orElseThrow())
                .contains(
                        "Idempotent-Replayed",
                        "Ledger-Operation-Status",
                        "Ledger-Lag-Ms",
                        "Retry-After",
                        "X-Request-Id");
    }

    @Test
    void anyOtherOriginMayNot() {
        assertThat(preflightFrom("https://other.example.com")
                        .expect(403, "forbidden")
                        .header("Access-Control-Allow-Origin"))
                .isEmpty();
        assertThat(admin.with("Origin", "https://other.example.com")
                        .get("/v1/me")
                        .header("Access-Control-Allow-Origin"))
                .isEmpty();
    }

    private Answer preflightFrom(String origin) {
        return admin.anonymous()
                .with("Origin", origin)
                .with("Access-Control-Request-Method", "POST")
                .with("Access-Control-Request-Headers", "authorization,content-type,idempotency-key")
                .send("OPTIONS", account.path("reservations"), "");
    }

    @Test
    void aTokenCannotTakeTheIdOfAnEndedHoldFromTheWorkerThatWillChargeIt() {
        Account inBrowser = new Account(admin.as(Credentials.token(admin, account.id(), "authorize")), account.id());
        account.grant("pay", 100).expect(201);
        account.authorize("job", 10).expect(201);
        account.release("job").expect(200);

        inBrowser.authorize("job", 1).expect(409, "operation_exists");

        account.charge("job", 7).expect(201);
        assertThat(account.funds()).isEqualTo("93/0");
    }
}
