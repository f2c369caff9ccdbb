package creditledger.command.account;

import static creditledger.api.event.EntryType.CAPTURED;
import static creditledger.api.event.EntryType.EXTENDED;
import static creditledger.api.event.EntryType.RELEASED;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.capturePart;
import static creditledger.sample.Sample.captureUpTo;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.extend;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static creditledger.sample.Sample.revoke;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.CaptureCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.Overage;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Balance;
import creditledger.api.value.OperationStatus;
import creditledger.testkit.AccountFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

class HoldRulesTest {
    @Test
    void aCaptureWithNoAmountTakesAllThatIsHeld() {
        given(grant("pay", 10), authorize("job", 7))
                .when(capture("job"))
                .expectEntries(CAPTURED)
                .expectAllocations(part("pay", 7))
                .expectBalance(3, 0)
                .expectNoDeadline();
    }

    @Test
    void aFinalCaptureGivesTheRestBack() {
        given(grant("pay", 10), authorize("job", 7))
                .when(capture("job", 5))
                .expect(EntryView::delta, 2L)
                .expect(EntryView::balance, new Balance(5, 0, 10, 5, 2, 0, 0, 0));
    }

    @Test
    void aCaptureUsesCreditsInTheOrderDrawn() {
        given(grant("a", 3), authorize("job", 3), grant("urgent", 3, 0, null), extend("job", 3, null))
                .when(capture("job", 4))
                .expectAllocations(part("a", 3), part("urgent", 1));
    }

    @Test
    void allocationsNameEachGrantOnce() {
        given(grant("a", 9), authorize("job", 1), grant("urgent", 1, 0, null), extend("job", 2, null))
                .when(capture("job"))
                .expectAllocations(part("a", 2), part("urgent", 1));
    }

    @Test
    void aPartialCaptureLeavesTheRestHeldEvenWhenItIsNothing() {
        AccountFixture account = given(grant("pay", 10), authorize("job", 7));
        account.when(capturePart("job", 3)).expectBalance(3, 4);
        account.when(capturePart("job", 4)).expect(entry -> entry.operation().status(), OperationStatus.HELD);
        account.when(capture("job"))
                .expectAllocations()
                .expect(entry -> entry.operation().captured(), 7L);
    }

    @Test
    void capturingMoreThanIsHeldIsDeclinedAndTheHoldStays() {
        AccountFixture account = given(grant("pay", 10), authorize("job", 7));
        account.when(capture("job", 8)).expectDeclined(Refusal.CAPTURE_EXCEEDS_RESERVATION);
        account.when(capture("job", 7)).expectBalance(3, 0);
    }

    @Test
    void anOverageIsDrawnAsFarAsAvailableGoes() {
        given(grant("pay", 550), authorize("job", 500))
                .when(captureUpTo("job", 620))
                .expectAllocations(part("pay", 550))
                .expect(EntryView::shortfall, 70L)
                .expectBalance(0, 0);
        given(grant("pay", 550), authorize("job", 500))
                .when(captureUpTo("job", 520))
                .expect(EntryView::shortfall, 0L)
                .expectBalance(30, 0);
    }

    @Test
    void aReleaseGivesCreditsBackToTheirGrants() {
        given(grant("a", 2), grant("b", 8), authorize("job", 5))
                .when(release("job"))
                .expectEntries(RELEASED)
                .expectAllocations(part("a", 2), part("b", 3))
                .expectBalance(10, 0)
                .expectNoDeadline();
    }

    @Test
    void heldCreditsStayCapturableAfterTheirGrantIsRevokedAndTheRestIsForfeited() {
        given(grant("pay", 10), authorize("job", 7), revoke("pay"))
                .when(capture("job", 5))
                .expect(EntryView::forfeited, 2L)
                .expect(EntryView::balance, new Balance(0, 0, 10, 5, 2, 0, 0, 5));
    }

    @Test
    void aForfeitCountsUnderWhateverEndedTheGrantFirst() {
        given(grant("pay", 10, at(5)), authorize("job", 7), revoke("pay"))
                .after(9)
                .when(release("job"))
                .expect(EntryView::balance, new Balance(0, 0, 10, 0, 7, 0, 0, 10));
    }

    @Test
    void anExtensionAddsCreditsAndKeepsTheDeadline() {
        given(grant("pay", 10), authorize("job", 4, 60))
                .after(10)
                .when(extend("job", 6, null))
                .expectEntries(EXTENDED)
                .expectAllocations(part("pay", 6))
                .expectBalance(0, 10)
                .expect(EntryView::expiresAt, at(60));
    }

    @Test
    void anExtensionSetsTheDeadlineFromNowEvenIfThatIsSooner() {
        given(grant("pay", 10), authorize("job", 4, 60))
                .after(10)
                .when(extend("job", 0, 100))
                .expectAllocations()
                .expectDeadlineAt(at(110));
        given(grant("pay", 10), authorize("job", 4, 60))
                .after(10)
                .when(extend("job", 0, 1))
                .expectDeadlineAt(at(11));
    }

    @Test
    void anExtensionThatCannotBePaidForChangesNothing() {
        given(grant("pay", 10), authorize("job", 4, 60))
                .when(extend("job", 7, 600))
                .expectDeclined(Refusal.INSUFFICIENT_CREDITS)
                .expectDeadlineAt(at(60));
    }

    @Test
    void aHoldThatHasEndedSaysHow() {
        for (KeyedCommand late : List.of(capture("job", 99), release("job"), extend("job", 99, null))) {
            given(grant("pay", 10), authorize("job", 7), capture("job"))
                    .when(late)
                    .expectDeclined(Refusal.RESERVATION_CAPTURED);
            given(grant("pay", 10), charge("job", 7)).when(late).expectDeclined(Refusal.RESERVATION_CAPTURED);
            given(grant("pay", 10), authorize("job", 7), release("job"))
                    .when(late)
                    .expectDeclined(Refusal.RESERVATION_RELEASED);
            given(grant("pay", 10), authorize("job", 7, 1))
                    .after(1)
                    .when(late)
                    .expectDeclined(Refusal.RESERVATION_EXPIRED);
            given(grant("pay", 10))
                    .andDeclined(authorize("job", 11), Refusal.INSUFFICIENT_CREDITS)
                    .when(late)
                    .expectRefused(Refusal.OPERATION_NOT_FOUND);
        }
    }

    @Test
    void anOverageCountsAsCapturedAndCanBeRefundedWhileTheHoldIsOpen() {
        var overage = new CaptureCredits(ACCOUNT, newKey(), "job", 7L, false, Overage.UP_TO_AVAILABLE);
        AccountFixture account = given(grant("a", 5), grant("b", 5), authorize("job", 5));

        account.when(overage).expect(entry -> entry.operation().captured(), 7L);
        account.when(refund("job", "ok")).expectAllocations(part("b", 2), part("a", 5));
    }

    @Test
    void revokingAGrantThatIsWhollyHeldStillEndsIt() {
        given(grant("pay", 10), authorize("job", 10), revoke("pay"))
                .when(release("job"))
                .expect(EntryView::forfeited, 10L)
                .expectBalance(0, 0);
    }

    @Test
    void aGrantThatIsWhollyHeldIsNotDrawnFrom() {
        given(grant("a", 5), grant("b", 5), authorize("job", 5), capturePart("job", 1))
                .when(charge("next", 2))
                .expectAllocations(part("b", 2));
    }
}
