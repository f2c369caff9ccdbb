package creditledger.command.account;

import static creditledger.api.event.EntryType.REFUNDED;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.capturePart;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static creditledger.sample.Sample.revoke;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.GrantCredits;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Approval;
import creditledger.api.value.Balance;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.testkit.AccountFixture;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class RefundRulesTest {
    @Test
    void aRefundWithNoAmountReturnsAllNotYetRefunded() {
        given(grant("pay", 10), authorize("job", 7), capture("job", 5), refund("job", 1, "first"))
                .when(refund("job", "second"))
                .expectEntries(REFUNDED)
                .expectAllocations(part("pay", 4))
                .expectBalance(10, 0)
                .expect(EntryView::approval, new Approval("second", "support"))
                .expect(EntryView::captureSequence, 3L);
    }

    @Test
    void theLastCapturedCreditsComeBackFirstEvenToUsedUpGrants() {
        AccountFixture account = given(grant("a", 3), grant("b", 3), charge("job", 6));
        account.when(refund("job", 4, "ok")).expectAllocations(part("b", 3), part("a", 1));
        account.when(charge("next", 2)).expectAllocations(part("a", 1), part("b", 1));
    }

    @Test
    void creditsRefundedToAUsedUpGrantExpireWithIt() {
        given(grant("pay", 5, at(60)), charge("job", 5))
                .when(refund("job", "ok"))
                .expectDeadlineAt(at(60));
    }

    @Test
    void creditsOfExpiredGrantsComeBackAsOneNewGrant() {
        given(grant("a", 2, at(5)), grant("b", 3, at(5)), grant("c", 1), charge("job", 6))
                .after(5)
                .when(refund("job", "ok"))
                .expectAllocations(part("c", 1), part("_refund.5", 5))
                .expect(
                        EntryView::grant,
                        new Grant("_refund.5", 5, 5, 50, Category.PAID, false, at(5).plus(Duration.ofDays(30)), null))
                .expect(EntryView::balance, new Balance(6, 0, 6, 6, 0, 6, 0, 0));
    }

    @Test
    void aReissuedPromotionStaysPromotional() {
        given(new GrantCredits(ACCOUNT, newKey(), "promo", 5, at(5), 50, Category.PROMOTIONAL, null), charge("job", 5))
                .after(5)
                .when(refund("job", "ok"))
                .expect(entry -> entry.grant().category(), Category.PROMOTIONAL);
    }

    @Test
    void creditsOfARevokedGrantAreForfeited() {
        given(grant("pay", 10), charge("job", 10), revoke("pay"))
                .when(refund("job", "ok"))
                .expect(EntryView::forfeited, 10L)
                .expect(EntryView::balance, new Balance(0, 0, 10, 10, 0, 10, 0, 10));
    }

    @Test
    void refundsTotalAtMostWhatWasCapturedAlsoWhileHeld() {
        AccountFixture account = given(grant("pay", 10), authorize("job", 7), capturePart("job", 3));
        account.when(refund("job", 4, "a")).expectDeclined(Refusal.REFUND_EXCEEDS_CAPTURE);
        account.when(refund("job", 2, "a")).expectBalance(5, 4);
        account.and(capture("job", 1))
                .when(refund("job", "b"))
                .expectAllocations(part("pay", 2))
                .expect(EntryView::captureSequence, 6L);
        account.when(refund("job", "c")).expectDeclined(Refusal.REFUND_EXCEEDS_CAPTURE);
    }

    @Test
    void anOperationThatCapturedNothingHasNothingToRefund() {
        given(grant("pay", 10), authorize("job", 7), release("job"))
                .when(refund("job", "ok"))
                .expectDeclined(Refusal.REFUND_EXCEEDS_CAPTURE);
    }

    @Test
    void anApprovalServesOncePerOperation() {
        AccountFixture account = given(grant("pay", 10), charge("one", 4), charge("two", 4), refund("one", 1, "ok"));
        account.when(refund("one", 99, "ok")).expectDeclined(Refusal.APPROVAL_ALREADY_USED);
        account.when(refund("two", 1, "ok")).expectEntries(REFUNDED);
    }

    @Test
    void anUnknownOperationIsNotFound() {
        given(grant("pay", 10)).when(refund("pay", "ok")).expectRefused(Refusal.OPERATION_NOT_FOUND);
    }

    @Test
    void aSecondRefundGoesOnWhereTheFirstStopped() {
        given(grant("a", 3), grant("b", 3), charge("job", 6), refund("job", 2, "first"))
                .when(refund("job", 2, "second"))
                .expectAllocations(part("b", 1), part("a", 1));
        given(grant("a", 3), grant("b", 4), authorize("job", 7), capturePart("job", 6), refund("job", 2, "first"))
                .when(refund("job", 2, "second"))
                .expectAllocations(part("b", 1), part("a", 1));
    }

    @Test
    void aRefundNamesTheLatestEntryThatCapturedAnything() {
        given(grant("pay", 10), charge("job", 5)).when(refund("job", "ok")).expect(EntryView::captureSequence, 2L);
        given(grant("pay", 10), authorize("job", 7), capturePart("job", 5), capture("job", 0))
                .when(refund("job", "ok"))
                .expect(EntryView::captureSequence, 3L);
    }

    @Test
    void aRefundStatesTheTermsOnlyOfGrantsThatWereUsedUp() {
        given(grant("a", 3), grant("b", 3), charge("job", 4))
                .when(refund("job", "ok"))
                .expect(entry -> entry.restoredGrants().stream().map(Grant::id).toList(), List.of("a"));
    }
}
