package creditledger.system.events;

import static creditledger.system.events.Usage.column;
import static creditledger.system.events.Usage.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Receiver;
import creditledger.harness.Receiver.Delivery;
import creditledger.harness.Shared;
import creditledger.harness.Unchecked;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class WebhooksIT {
    private final Client client = EventLedger.NODE.client();
    private final Account account = client.newAccount();

    @Test
    void laterEntriesAreSignedAndARotatedSecretOverlapsWithTheOld() throws Exception {
        account.grant("pay", 10);
        try (var hook = new Subscriber(client, delivery -> 200)) {
            JsonNode entry = account.charge("one", 1, "reason", "café ☕").json();
            assertThat(hook.await(account, 1)).containsExactly("2 charged");
            assertThat(hook.accepted.element().json())
                    .isEqualTo(Json.object("type", "charged", "timestamp", entry.path("recorded_at"), "data", entry));
            verify(hook.secret, hook.accepted.remove());

            String second = client.post(hook.path + "/rotate", "").expect(200).text("secret");
            Delivery both = nextDelivery(hook, "two");
            verify(hook.secret, both);
            verify(second, both);
            String third = client.post(hook.path + "/rotate", Json.object("grace_seconds", 0))
                    .text("secret");
            Delivery one = nextDelivery(hook, "three");
            verify(third, one);
            verify(hook.secret, one);
            assertThatThrownBy(() -> verify(second, one)).isInstanceOf(WebhookVerificationException.class);
            assertThat(EventLedger.NODE.log() + client.read("/v1/webhooks").body())
                    .contains("/hook")
                    .doesNotContain("whsec_");
            assertThat(EventLedger.DATABASE.column("select s::text from ledger.webhook_secret s"))
                    .isNotEmpty()
                    .noneMatch(row -> row.contains("whsec_") || row.contains(third.substring(6)));
        }
    }

    @Test
    void aRefusedAccountKeepsItsOrderAndItsIdAndHoldsUpNoOther() {
        AtomicInteger status = new AtomicInteger(307);
        Account other = client.newAccount();
        try (var hook =
                new Subscriber(client, delivery -> delivery.body().contains(account.id()) ? status.get() : 200)) {
            account.grant("pay", 10);
            account.charge("job", 1);
            other.grant("pay", 10);
            JsonNode failure = eventually()
                    .until(
                            hook::failures,
                            all -> !all.isEmpty() && all.get(0).path("attempts").asInt() >= 2)
                    .get(0);
            other.charge("job", 1);
            assertThat(hook.await(other, 2)).containsExactly("1 granted", "2 charged");
            assertThat(failure.path("last_error").asString()).isEqualTo("HTTP 307");
            assertThat(hook.attempts.stream()
                            .filter(each -> each.body().contains(account.id()))
                            .map(Delivery::id)
                            .distinct())
                    .hasSize(1);

            Unchecked.get(() -> EventLedger.DATABASE.column(
                    "update ledger.webhook_backlog set next_attempt_at = now() + interval '1 day' where account = ? returning account",
                    account.id()));
            status.set(200);
            client.post(hook.path + "/redeliver", "").expect(202);
            assertThat(hook.await(account, 2)).containsExactly("1 granted", "2 charged");
            eventually().until(() -> hook.failures().isEmpty());
            client.post(hook.path + "/redeliver", Json.object("account", other.id(), "from_sequence", 2))
                    .expect(202);
            assertThat(hook.await(other, 3)).containsExactly("1 granted", "2 charged", "2 charged");
        }
    }

    @Test
    void anAnswerThatHangsHoldsUpNeitherOtherAccountsNorOtherEndpoints() {
        var freed = new CompletableFuture<Integer>();
        Account other = client.newAccount();
        try (var slow = new Subscriber(
                        client, delivery -> delivery.body().contains(account.id()) ? freed.join() : 200);
                var quick = new Subscriber(client, delivery -> 200, "charged")) {
            account.grant("pay", 10);
            eventually().until(() -> !slow.attempts.isEmpty());
            account.charge("job", 1);
            other.grant("pay", 10);
            assertThat(quick.await(account, 1)).containsExactly("2 charged");
            assertThat(slow.await(other, 1)).containsExactly("1 granted");
            freed.complete(200);
            eventually().until(() -> slow.await(account, 2).contains("2 charged"));
            assertThat(slow.await(account, 2).stream().distinct()).containsExactly("1 granted", "2 charged");
            client.delete(quick.path).expect(204);
            client.get(quick.path + "/failures").expect(404, "not_found");
        }
    }

    @Test
    void twoHundredAccountsHangAtOnceAndAnotherIsDeliveredMeanwhile() {
        var freed = new CompletableFuture<Integer>();
        try (var hook =
                new Subscriber(client, delivery -> delivery.body().contains(account.id()) ? 200 : freed.join())) {
            client.batch(Stream.generate(client::newAccount)
                            .limit(200)
                            .map(each -> each.item("grants", "pay", Json.object("operation_id", "pay", "amount", 1)))
                            .toList())
                    .expect(200);
            account.grant("pay", 10);
            assertThat(hook.await(account, 1)).containsExactly("1 granted");
            eventually().until(() -> hook.attempts.size() > 200);
            assertThat(hook.failures())
                    .as("requests that had to time out first")
                    .isEmpty();
            freed.complete(200);
            eventually().until(() -> hook.accepted.size() > 200);
        } finally {
            freed.complete(200);
        }
    }

    @Test
    void aRedeliveryPastTheEndIsRefusedButAFailingLastEntryCanBeSkipped() {
        try (var hook = new Subscriber(client, delivery -> delivery.body().contains("poison") ? 500 : 200)) {
            account.grant("poison", 10);
            eventually().until(() -> !hook.failures().isEmpty());
            assertThat(redeliver(hook, account, 3).expect(400).text("errors.0.field"))
                    .isEqualTo("from_sequence");
            redeliver(hook, client.newAccount(), 1).expect(400);
            assertThat(column(hook.failures(), "sequence")).containsExactly("1");

            redeliver(hook, account, 2).expect(202);
            account.grant("pay", 10);
            assertThat(hook.await(account, 1)).containsExactly("2 granted");
            redeliver(hook, account, 3).expect(400);
        }
    }

    @Test
    void entriesThatCameDuringAPauseCanBeSkipped() {
        AtomicInteger status = new AtomicInteger(410);
        Account other = client.newAccount();
        other.grant("before", 10);
        try (var hook = new Subscriber(client, delivery -> status.get())) {
            account.grant("pay", 10);
            eventually().until(() -> hook.state().equals("paused"));
            client.post(other.path("threshold"), Json.object("threshold", 20)).expect(200);
            Stream.of("a", "b", "c").forEach(job -> other.charge(job, 1));
            assertThat(progress(hook, account)).isEqualTo("1 of 1, failing true");
            assertThat(progress(hook, other)).isEqualTo("2 of 4, failing false");

            redeliver(hook, other, 4).expect(202);
            status.set(200);
            client.post(hook.path + "/resume", "").expect(200);

            assertThat(hook.await(other, 1)).containsExactly("4 charged");
            eventually().until(() -> progress(hook, other).equals("5 of 4, failing false"));
            client.get(hook.path + "/progress").expect(400, "invalid_request");
            client.get("/v1/webhooks/wh_none/progress?account=a").expect(404, "not_found");
        }
    }

    private String progress(Subscriber hook, Account whose) {
        Answer answer = client.read(hook.path + "/progress?account=" + whose.id());
        return answer.number("next_sequence") + " of " + answer.number("last_sequence") + ", failing "
                + answer.at("failing");
    }

    private Answer redeliver(Subscriber hook, Account whose, long from) {
        return client.post(hook.path + "/redeliver", Json.object("account", whose.id(), "from_sequence", from));
    }

    @ParameterizedTest
    @CsvSource({"410, paused", "429, throttled", "503, throttled"})
    void anEndpointThatAsksToBeLeftAloneGetsNothingOfAnyAccountUntilItIsResumed(int refusal, String state) {
        AtomicInteger status = new AtomicInteger(refusal);
        Account other = client.newAccount();
        try (var hook = new Subscriber(client, delivery -> status.get());
                var witness = new Subscriber(client, delivery -> 200)) {
            hook.receiver.retryAfter(refusal == 410 ? "0" : "3600");
            account.grant("pay", 10);
            eventually().until(() -> hook.state().equals(state));
            status.set(200);
            other.grant("pay", 10);
            account.charge("job", 1);
            witness.await(account, 2);
            eventually().during(Duration.ofSeconds(1)).until(() -> hook.attempts.size() == 1);

            assertThat(client.post(hook.path + "/resume", "").expect(200).text("state"))
                    .isEqualTo("active");
            assertThat(hook.await(account, 2)).containsExactly("1 granted", "2 charged");
            assertThat(hook.await(other, 1)).containsExactly("1 granted");
        }
    }

    @Test
    void deliveriesGoOnByThemselvesWhenTheWaitThatWasAskedForIsOver() {
        Queue<Instant> times = new ConcurrentLinkedQueue<>();
        try (var hook = new Subscriber(client, delivery -> times.add(Instant.now()) && times.size() == 1 ? 429 : 200)) {
            hook.receiver.retryAfter("4");
            account.grant("pay", 10);
            assertThat(hook.await(account, 1)).containsExactly("1 granted");
            assertThat(Duration.between(times.remove(), times.remove())).isGreaterThan(Duration.ofMillis(3_500));
        }
    }

    @Test
    void aRepeatWithTheSameKeyMakesNoSecondWebhookOrSecret() {
        Client keyed = client.with("Idempotency-Key", account.id());
        try (var receiver = new Receiver(delivery -> 200)) {
            JsonNode request = Json.object("url", receiver.url());
            JsonNode made = keyed.post("/v1/webhooks", request).expect(201).json();
            String path = "/v1/webhooks/" + made.path("id").asString();
            Answer repeat = keyed.post("/v1/webhooks", request).expect(201);
            assertThat(repeat.json()).isEqualTo(made);
            assertThat(repeat.header("Idempotent-Replayed")).contains("true");
            Client rotating = client.with("Idempotency-Key", "rotate-" + account.id());
            String rotated = rotating.post(path + "/rotate", "").expect(200).text("secret");
            assertThat(rotating.post(path + "/rotate", "").text("secret")).isEqualTo(rotated);
            rotating.post(path + "/rotate", Json.object("grace_seconds", 1)).expect(422, "idempotency_key_reused");
            client.delete(path).expect(204);
        }
    }

    @Test
    void aWebhookCanAskForChargebacksExtensionsFreezesAndLimits() {
        String[] types = {"charged_back", "grant_extended", "frozen", "unfrozen", "credit_limit_set"};
        try (var hook = new Subscriber(client, delivery -> 200, types)) {
            account.grant("pay", 10);
            List<JsonNode> entries = List.of(
                    account.write("grants/pay/chargeback", Json.object("amount", 1))
                            .json(),
                    account.write("grants/pay/extend", Json.object("expires_at", null))
                            .json(),
                    account.write("freeze", "{}").json(),
                    account.write("unfreeze", "{}").json(),
                    account.write("credit-limit", Json.object("amount", 5)).json());

            hook.await(account, types.length);
            assertThat(hook.accepted)
                    .map(each -> each.json().path("type").asString())
                    .containsExactly(types);
            assertThat(hook.accepted).map(each -> each.json().path("data")).isEqualTo(entries);
        }
    }

    @Test
    void aLoopbackAddressIsRefusedByDefaultAndAlsoWhenConnecting() throws Exception {
        Client strict = Shared.client();
        AtomicInteger calls = new AtomicInteger();
        try (var receiver = new Receiver(delivery -> {
            calls.incrementAndGet();
            return 200;
        })) {
            assertThat(strict.post("/v1/webhooks", Json.object("url", receiver.url()))
                            .expect(400, "invalid_request")
                            .text("detail"))
                    .contains("LEDGER_WEBHOOKS_ALLOW_PRIVATE");
            // As if the name had led elsewhere when the webhook was made.
            Shared.newAccount().grant("before", 1);
            Shared.database().execute("""
                    with s as (insert into ledger.subscription (id, position, hash)
                        select 'wh_planted', position, encode(hash, 'hex') from ledger.event order by position desc limit 1 returning id)
                    insert into ledger.webhook (id, url, created_by) select id, '%s', 'test' from s""".formatted(receiver.url()));
            strict.post("/v1/webhooks/wh_planted/rotate", "").expect(200);
            Shared.newAccount().grant("pay", 1);
            List<JsonNode> failures =
                    eventually().until(() -> strict.walk("/v1/webhooks/wh_planted/failures"), all -> !all.isEmpty());
            assertThat(column(failures, "last_error").get(0)).contains("private or loopback");
            assertThat(calls).hasValue(0);
        } finally {
            strict.delete("/v1/webhooks/wh_planted");
        }
    }

    @Test
    void aBadUrlOrTypeIsRefused() {
        for (String url :
                List.of("ftp://127.0.0.1/", "http://me:pass@127.0.0.1/", "/hook", "http://127.0.0.1:99999", "a b")) {
            assertThat(client.post("/v1/webhooks", Json.object("url", url))
                            .expect(400)
                            .text("errors.0.field"))
                    .isEqualTo("url");
        }
        assertThat(client.post("/v1/webhooks", Json.object("url", "http://127.0.0.1/", "types", List.of("grant")))
                        .text("errors.0.field"))
                .isEqualTo("types");
    }

    private Delivery nextDelivery(Subscriber hook, String job) {
        account.charge(job, 1);
        hook.await(account, 1);
        return hook.accepted.remove();
    }

    private static void verify(String secret, Delivery delivery) throws Exception {
        new Webhook(secret).verify(delivery.body(), delivery.headers());
    }
}
