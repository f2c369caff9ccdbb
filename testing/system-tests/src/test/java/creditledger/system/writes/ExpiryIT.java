package creditledger.system.writes;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExpiryIT {
    @Test
    void theTimerEndsAHoldAndAGrantUnasked() {
        Account account = Deadlines.passedAfter((fresh, deadline) -> fresh.grant("promo", 5, "expires_at", deadline));
        JsonNode grant = Deadlines.awaitEntry(account, "grant_expired");
        account.grant("pay-1", 10).expect(201);
        Answer reserved = account.authorize("job", 7, "ttl_seconds", 1).expect(201);
        JsonNode hold = Deadlines.awaitEntry(account, "reservation_expired");

        assertThat(List.of(grant, hold))
                .extracting(entry -> entry.get("actor").stringValue() + " " + entry.get("delta"))
                .containsExactly("system -5", "system 7");
        assertThat(Ledgers.time(hold, "recorded_at")).isAfterOrEqualTo(Ledgers.time(reserved.json(), "expires_at"));
        assertThat(account.funds()).isEqualTo("10/0");
        Ledgers.audit(account);
    }

    @Test
    void aHoldPinsAPromotionPastItsExpiryAndARefundReissuesIt() {
        Account account = Deadlines.passedAfter((fresh, deadline) -> {
            fresh.grant("promo", 50, "expires_at", deadline, "category", "promotional");
            fresh.grant("paid", 100);
            fresh.authorize("job", 40);
        });
        Deadlines.awaitEntry(account, "grant_expired");
        assertThat(account.funds()).isEqualTo("100/40");
        assertThat(account.balance().number("expired")).isEqualTo(10);

        assertThat(account.capture("job", "amount", 25).expect(200).number("forfeited"))
                .isEqualTo(15);
        assertThat(account.funds()).isEqualTo("100/0");

        Answer refund = account.refund("job", "ticket-1").expect(201);
        String reissued = "_refund." + refund.number("sequence");
        assertThat(account.funds()).isEqualTo("125/0");
        assertThat(refund.number("balance.granted")).isEqualTo(150);
        assertThat(Ledgers.time(
                        account.client()
                                .read(account.path("grants/" + reissued))
                                .json(),
                        "expires_at"))
                .isEqualTo(Ledgers.time(refund.json(), "recorded_at").plus(Duration.ofDays(30)));
        assertThat(account.revoke(reissued).expect(200).number("amount")).isEqualTo(25);
        Ledgers.audit(account);
    }

    @Test
    void aCommandFirstRecordsWhatIsDueAndASpentGrantGetsNoEntry() {
        Account account = Deadlines.passedAfter((fresh, deadline) -> {
            fresh.grant("spent", 5, "expires_at", deadline);
            fresh.charge("job-1", 5);
            fresh.grant("unspent", 5, "expires_at", deadline);
        });
        account.charge("job-2", 1).expect(402, "insufficient_credits");
        account.revoke("spent", "amount", 1).expect(409, "grant_ended");
        assertThat(Ledgers.types(Ledgers.audit(account)))
                .containsExactly("granted", "charged", "granted", "grant_expired", "declined", "declined");
    }

    @Test
    void aJobThatOutlivesItsHoldIsChargedOnce() {
        Account account = Shared.newAccount();
        account.grant("pay-1", 10).expect(201);
        Deadlines.lapse(account, "job", 7);
        account.capture("job").expect(409, "reservation_expired");
        assertThat(account.funds()).isEqualTo("10/0");
        account.charge("job", 4).expect(201);
        account.charge("job", 4).expect(409, "operation_exists");
        assertThat(account.funds()).isEqualTo("6/0");
        account.authorize("job", 4).expect(409, "operation_exists");
        assertThat(account.funds()).isEqualTo("6/0");
    }

    @Test
    void anExtensionMovesTheDeadlineEitherWay() {
        Account account = Shared.newAccount();
        account.grant("pay-1", 10).expect(201);
        // One batch, so that the short hold cannot run out before its extension arrives.
        account.client()
                .batch(List.of(
                        account.item(
                                "reservations",
                                "a",
                                Json.object("operation_id", "longer", "amount", 1, "ttl_seconds", 1)),
                        account.item("reservations/longer/extend", "a", Json.object("ttl_seconds", 3600))))
                .expect(200);
        account.authorize("shorter", 2).expect(201);
        account.extend("shorter", "ttl_seconds", 1).expect(200);

        assertThat(Deadlines.awaitEntry(account, "reservation_expired")
                        .get("operation_id")
                        .stringValue())
                .isEqualTo("shorter");
        assertThat(account.funds()).isEqualTo("9/1");
    }

    @Test
    void expireNeedsNoKeyAndLeavesNothingDue() {
        Account account = Shared.newAccount();
        account.grant("pay-1", 10).expect(201);
        Deadlines.lapse(account, "job", 7);
        List<JsonNode> recorded =
                account.client().post(account.path("expire"), "").expect(200).list("data");

        // The timer may have come first.
        assertThat(recorded).isSubsetOf(Ledgers.audit(account).subList(2, 3));
        assertThat(account.client().post(account.path("expire"), "").expect(200).list("data"))
                .isEmpty();
        assertThat(account.funds()).isEqualTo("10/0");
    }
}
