package creditledger.system.writes;

import static creditledger.system.writes.Ledgers.allocations;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SpendingIT {
    private final Account account = Shared.newAccount();

    @AfterEach
    void theLedgerAddsUp() {
        Ledgers.audit(account);
    }

    @Test
    void creditsAreDrawnByPriorityThenExpiryThenAge() {
        account.grant("last", 1, "priority", 51, "expires_at", "2900-01-01T00:00:00Z")
                .expect(201);
        account.grant("old", 1).expect(201);
        account.grant("new", 1, "priority", 50).expect(201);
        account.grant("later", 1, "expires_at", "2999-01-01T00:00:00Z").expect(201);
        account.grant("sooner", 1, "expires_at", "2998-01-01T00:00:00Z").expect(201);
        account.grant("first", 1, "priority", 0).expect(201);
        assertThat(allocations(account.charge("job", 6).expect(201)))
                .isEqualTo("first:1 sooner:1 later:1 old:1 new:1 last:1");
    }

    @Test
    void aCaptureUsesCreditsInTheOrderDrawnAndGivesTheRestBack() {
        account.grant("a", 5).expect(201);
        account.authorize("job", 5).expect(201);
        account.grant("b", 5, "priority", 0).expect(201);
        account.extend("job", "amount", 5).expect(200);
        assertThat(allocations(account.capture("job", "amount", 7).expect(200))).isEqualTo("a:5 b:2");
        assertThat(allocations(account.charge("rest", 3).expect(201))).isEqualTo("b:3");
    }

    @Test
    void aCaptureThatIsNotFinalLeavesTheHoldOpenEvenWhenEmpty() {
        account.grant("pay-1", 10).expect(201);
        account.authorize("job", 6).expect(201);
        account.capture("job", "amount", 2, "final", false).expect(200);
        assertThat(account.funds()).isEqualTo("4/4");
        account.capture("job", "final", false).expect(200);
        account.extend("job", "amount", 3).expect(200);
        assertThat(account.funds()).isEqualTo("1/3");
        assertThat(account.capture("job", "amount", 0).expect(200).number("delta"))
                .isEqualTo(3);
    }

    @Test
    void aCaptureOverTheHoldTakesWhatIsAvailableAndReportsTheShortfall() {
        account.grant("pay-1", 550).expect(201);
        account.authorize("job", 500).expect(201);
        account.capture("job", "amount", 620).expect(409, "capture_exceeds_reservation");
        assertThat(account.funds()).isEqualTo("50/500");

        Answer capture = account.capture("job", "amount", 620, "overage", "up_to_available")
                .expect(200);
        assertThat(capture.number("amount")).isEqualTo(550);
        assertThat(capture.number("shortfall")).isEqualTo(70);
        assertThat(allocations(capture)).isEqualTo("pay-1:550");
        assertThat(account.funds()).isEqualTo("0/0");
    }

    @Test
    void aGrantMadeTooLargeIsCorrectedAndStillServes() {
        account.grant("pay-1", 1000).expect(201);
        account.charge("job-1", 30).expect(201);
        account.revoke("pay-1", "amount", 900).expect(200);
        assertThat(account.funds()).isEqualTo("70/0");
        assertThat(allocations(account.charge("job-2", 70).expect(201))).isEqualTo("pay-1:70");
    }

    @Test
    void aCorrectionsShortfallIsTakenFromWhatComesBackToItsGrant() {
        account.grant("pay-1", 10).expect(201);
        account.authorize("job", 6).expect(201);
        Answer correction = account.revoke("pay-1", "amount", 9).expect(200);
        assertThat(correction.number("amount")).isEqualTo(4);
        assertThat(correction.number("shortfall")).isEqualTo(5);
        account.grant("pay-2", 20).expect(201);
        assertThat(account.release("job").expect(200).number("forfeited")).isEqualTo(5);
        assertThat(account.funds()).isEqualTo("21/0");
    }

    @Test
    void heldCreditsOutliveARevocationAndAreForfeitedWhenTheyComeBack() {
        account.grant("pay-1", 10).expect(201);
        account.authorize("job", 10).expect(201);
        assertThat(account.revoke("pay-1").expect(200).number("amount")).isZero();
        assertThat(account.capture("job", "amount", 6).expect(200).number("forfeited"))
                .isEqualTo(4);

        Answer refund = account.refund("job", "ticket-1").expect(201);
        assertThat(refund.number("forfeited")).isEqualTo(6);
        assertThat(refund.number("balance.revoked")).isEqualTo(10);
        assertThat(account.funds()).isEqualTo("0/0");
    }

    @Test
    void aRefundReturnsTheLastCapturedCreditsFirstToTheirGrants() {
        account.grant("a", 5, "priority", 1).expect(201);
        account.grant("b", 5).expect(201);
        account.charge("job", 10).expect(201);
        assertThat(allocations(account.refund("job", "ticket-1", "amount", 4).expect(201)))
                .isEqualTo("b:4");
        assertThat(allocations(account.refund("job", "ticket-2").expect(201)).split(" "))
                .containsExactlyInAnyOrder("b:1", "a:5");
        assertThat(allocations(account.charge("next", 6).expect(201))).isEqualTo("a:5 b:1");
    }

    @Test
    void anOpenHoldRefundsAtMostWhatItHasCaptured() {
        account.grant("pay-1", 10).expect(201);
        account.authorize("job", 8).expect(201);
        account.capture("job", "amount", 3, "final", false).expect(200);
        account.refund("job", "ticket-1", "amount", 4).expect(409, "refund_exceeds_capture");
        assertThat(account.funds()).isEqualTo("2/5");
        assertThat(account.refund("job", "ticket-1").expect(201).number("amount"))
                .isEqualTo(3);
        assertThat(account.funds()).isEqualTo("5/5");
    }

    @Test
    void aRepeatedRefundNeverMovesTheBalance() {
        account.grant("pay-1", 10).expect(201);
        account.charge("job", 8).expect(201);
        JsonNode refund = Json.object(
                "operation_id",
                "job",
                "amount",
                3,
                "approval",
                Json.object("id", "ticket-1", "approved_by", "support"));
        account.write("refunds", "first", refund).expect(201);
        account.write("refunds", "first", refund).expect(201);
        assertThat(account.funds()).isEqualTo("5/0");
        account.write("refunds", "second", refund).expect(409, "approval_already_used");
        assertThat(account.funds()).isEqualTo("5/0");
        account.refund("job", "ticket-2").expect(201);
        account.refund("job", "ticket-3").expect(409, "refund_exceeds_capture");
        assertThat(account.funds()).isEqualTo("10/0");
    }

    @Test
    void oneApprovalServesOnceForEachOperation() {
        account.grant("pay-1", 10).expect(201);
        for (String job : List.of("job-1", "job-2")) {
            account.charge(job, 5).expect(201);
            account.refund(job, "outage").expect(201);
        }
    }

    @Test
    void anIdIsFreeAgainOnlyIfItsHoldEndedWithNothingCaptured() {
        account.authorize("job", 5).expect(402, "insufficient_credits");
        account.grant("job", 10).expect(201);
        account.authorize("job", 5).expect(201);
        account.release("job").expect(200);
        account.authorize("job", 5).expect(201);
        account.capture("job", "amount", 0).expect(200);
        account.authorize("job", 5).expect(201);
        account.capture("job", "amount", 1, "final", false).expect(200);
        account.release("job").expect(200);
        account.refund("job", "ticket-1").expect(201);
        account.authorize("job", 5).expect(409, "operation_exists");
        assertThat(account.funds()).isEqualTo("10/0");
    }
}
