package creditledger.system.events;

import static creditledger.system.events.Usage.column;
import static creditledger.system.events.Usage.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import creditledger.harness.Account;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Receiver;
import creditledger.harness.Receiver.Delivery;
import creditledger.harness.Shared;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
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
            assertThatThrownBy(() -> verify(second, one)).isInstanceOf(WebhookVerificationException.class);
            assertThat(EventLedger.NODE.log() + client.read("/v1/webhooks").body())
                    .contains("/hook")
                    .doesNotContain("whsec_");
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
    void anAlertIsSentOncePerCrossingByTheThresholdOfItsTime() {
        try (var hook =
                new Subscriber(client, delivery -> 200, "balance.low", "balance.depleted", "balance.recovered")) {
            client.post(account.path("threshold"), Json.object("threshold", 20)).expect(200);
            account.grant("pay-1", 30);
            List.of(15, 1, 1)
                    .forEach(amount ->
                            account.charge(UUID.randomUUID().toString(), amount).expect(201));
            account.grant("pay-2", 50);
            account.charge("big", 50);
            account.charge("rest", 13);
            client.delete(account.path("threshold")).expect(204);
            account.grant("pay-3", 50);
            client.post(account.path("threshold"), Json.object("threshold", 50));
            account.charge("last", 1);
            assertThat(hook.await(account, 5))
                    .containsExactly(
                            "2 balance.low",
                            "5 balance.recovered",
                            "6 balance.low",
                            "7 balance.depleted",
                            "9 balance.low");
            assertThat(hook.accepted.element().json().at("/data/available").asLong())
                    .isEqualTo(15);
            assertThat(account.get("threshold").number("threshold")).isEqualTo(50);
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
                    insert into ledger.webhook (id, url, secret, created_by) select id, '%s', 'whsec_AAAA', 'test' from s""".formatted(receiver.url()));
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
