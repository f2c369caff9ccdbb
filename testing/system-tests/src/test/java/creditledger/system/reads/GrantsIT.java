package creditledger.system.reads;

import static creditledger.system.reads.Lists.column;
import static creditledger.system.reads.Lists.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Maintenance;
import creditledger.harness.Shared;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class GrantsIT {
    private final Account account = Shared.newAccount();

    @Test
    void aGrantShowsItsTermsAndWhatIsFree() {
        Answer made = account.grant(
                        "pay",
                        100,
                        "priority",
                        7,
                        "reason",
                        "top-up",
                        "expires_at",
                        "9999-12-31T23:59:59.999Z",
                        "price",
                        Json.object("amount", 999, "currency", "USD"))
                .expect(201);
        account.charge("spent", 30).expect(201);
        account.authorize("open", 5).expect(201);
        account.revoke("pay", "amount", 10).expect(200);

        assertThat(read(account, "grants/pay").json())
                .isEqualTo(Json.parse("""
                {"account": "%s", "grant_id": "pay", "sequence": 1, "status": "active", "amount": 100, "remaining": 55,
                 "held": 5, "scheduled": 0, "captured": 30, "expired": 0, "revoked": 10,
                 "applies_to": null, "allowance_id": null, "starts_at": null,
                 "priority": 7, "category": "paid", "price": {"amount": 999, "currency": "USD"},
                 "actor": "admin", "reason": "top-up", "created_at": "%s", "expires_at": "9999-12-31T23:59:59.999Z"}
                """.formatted(account.id(), made.text("recorded_at"))));
        account.get("grants/spent").expect(404, "grant_not_found");
    }

    @Test
    void aUsedUpGrantExpiresWithoutAnEntryAndItsRefundIsANewGrant() {
        JsonNode grant = Json.object(
                "operation_id",
                "gift",
                "amount",
                5,
                "expires_at",
                Instant.now().plusSeconds(4).toString());
        JsonNode charge = Json.object("operation_id", "job", "amount", 5);
        Shared.client()
                .batch(List.of(account.item("grants", "a", grant), account.item("charges", "b", charge)))
                .expect(200);
        account.grant("old", 1).expect(201);
        account.grant("dated", 1, "expires_at", "2999-01-01T00:00:00Z").expect(201);
        account.grant("mistake", 1).expect(201);
        account.revoke("mistake").expect(200);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> read(account, "grants/gift").text("status").equals("expired"));
        assertThat(column(account, "entries?type=grant_expired", "sequence")).isEmpty();

        account.refund("job", "ticket").expect(201);

        assertThat(read(account, "grants/_refund.7").number("remaining")).isEqualTo(5);
        assertThat(read(account, "grants/gift").number("remaining")).isZero();
        assertThat(ids("")).containsExactly("mistake", "old", "dated", "_refund.7", "gift");
        assertThat(ids("&status=active")).containsExactly("old", "dated", "_refund.7");
        assertThat(ids("&status=expired")).containsExactly("gift");
        assertThat(ids("&status=revoked")).containsExactly("mistake");

        account.revoke("gift").expect(200);

        assertThat(ids("&status=revoked")).containsExactly("mistake", "gift");
    }

    @Test
    void aGrantFollowsItsExtensionItsChargebackAndTheDebtThatItRepays() {
        account.grant("pay", 1000, "expires_at", "2999-01-01T00:00:00Z").expect(201);
        account.write("grants/pay/extend", Json.object("expires_at", "3000-01-01T00:00:00Z"))
                .expect(200);
        account.charge("job", 50).expect(201);
        account.write("grants/pay/chargeback", "{}").expect(200);
        account.grant("next", 100).expect(201);

        assertThat(read(account, "grants/pay").text("expires_at")).isEqualTo("3000-01-01T00:00:00.000Z");
        assertThat(column(account, "grants?limit=9", "remaining")).containsExactly("50", "0");
        assertThat(column(account, "grants?limit=9", "captured")).containsExactly("50", "50");
        assertThat(column(account, "grants?limit=9", "revoked")).containsExactly("0", "1000");
        assertThat(new Maintenance(Shared.client())
                        .reconcile("account", account.id())
                        .list("findings"))
                .isEmpty();
    }

    @Test
    void aCursorThatNamesNoGrantStillGoesOnAfterItsEntry() {
        List.of("a", "b", "c").forEach(id -> account.grant(id, 1).expect(201));
        String cursor = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(("grants " + account.id() + " 2 infinity").getBytes(UTF_8));

        assertThat(column(read(account, "grants?cursor=" + cursor).list("data"), "grant_id"))
                .containsExactly("a");
    }

    private List<String> ids(String filter) {
        return column(account, "grants?limit=1" + filter, "grant_id");
    }
}
