package creditledger.command.account;

import static creditledger.api.event.EntryType.CHARGED;
import static creditledger.api.event.EntryType.RESERVED;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.capturePart;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.AuthorizeCredits;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Origin;
import creditledger.sample.Sample;
import creditledger.testkit.AccountFixture;
import org.junit.jupiter.api.Test;

class SpendingRulesTest {
    @Test
    void anAuthorizationHoldsCreditsUntilItsDeadline() {
        given(grant("pay", 10))
                .when(authorize("job", 7, 60))
                .expectEntries(RESERVED)
                .expectBalance(3, 7)
                .expect(EntryView::delta, -7L)
                .expect(EntryView::expiresAt, at(60))
                .expectDeadlineAt(at(60));
    }

    @Test
    void theLastCreditCanBeHeldAndNoMore() {
        given(grant("pay", 10), authorize("first", 7))
                .when(authorize("second", 3))
                .expectBalance(0, 10);
        given(grant("pay", 10), authorize("first", 7))
                .when(authorize("second", 4))
                .expectDeclined(Refusal.INSUFFICIENT_CREDITS)
                .expect(EntryView::amount, 4L);
    }

    @Test
    void anAccountWithNoEntriesHasNothingToSpend() {
        given().when(charge("job", 1)).expectDeclined(Refusal.INSUFFICIENT_CREDITS);
    }

    @Test
    void creditsAreDrawnByPriorityThenExpiryThenAge() {
        given(
                        grant("old", 1),
                        grant("new", 1),
                        grant("late", 1, at(200)),
                        grant("soon", 1, at(100)),
                        grant("last", 1, 51, at(1)),
                        grant("first", 1, 49, null))
                .when(authorize("job", 6))
                .expectAllocations(
                        part("first", 1),
                        part("soon", 1),
                        part("late", 1),
                        part("old", 1),
                        part("new", 1),
                        part("last", 1));
    }

    @Test
    void aChargeSpendsInOneStep() {
        given(grant("a", 2), grant("b", 8))
                .when(charge("job", 5))
                .expectEntries(CHARGED)
                .expectAllocations(part("a", 2), part("b", 3))
                .expectBalance(5, 0)
                .expectNoDeadline();
    }

    @Test
    void anIdIsTakenWhileHeldOrOnceAnythingWasCaptured() {
        given(grant("pay", 10), authorize("job", 1)).when(charge("job", 99)).expectDeclined(Refusal.OPERATION_EXISTS);
        given(grant("pay", 10), authorize("job", 2), capturePart("job", 1), release("job"))
                .when(authorize("job", 1))
                .expectDeclined(Refusal.OPERATION_EXISTS);
        given(grant("pay", 10), charge("job", 1), refund("job", "ok"))
                .when(charge("job", 1))
                .expectDeclined(Refusal.OPERATION_EXISTS);
    }

    @Test
    void anIdIsFreeAgainIfItsHoldEndedWithNothingCaptured() {
        given(grant("pay", 10), authorize("job", 2), release("job"))
                .when(authorize("job", 3))
                .expectBalance(7, 3);
        given(grant("pay", 10), authorize("job", 2), capture("job", 0))
                .when(charge("job", 3))
                .expectBalance(7, 0);
        given().andDeclined(authorize("job", 2), Refusal.INSUFFICIENT_CREDITS)
                .and(grant("pay", 10))
                .when(authorize("job", 2))
                .expectEntries(RESERVED);
    }

    @Test
    void aJobThatFinishesAfterItsHoldExpiredIsChargedOnce() {
        AccountFixture account =
                given(grant("pay", 10), authorize("job", 7, 60)).after(60);
        account.when(charge("job", 5)).expectBalance(5, 0);
        account.when(charge("job", 5)).expectDeclined(Refusal.OPERATION_EXISTS);
        account.when(authorize("job", 1)).expectDeclined(Refusal.OPERATION_EXISTS);
    }

    @Test
    void aBrowserCannotTakeTheIdOfAHoldThatHasEndedSoTheLateJobIsStillBilled() {
        AccountFixture account = given(
                        grant("pay", 100), authorize("expired", 10, 60), authorize("released", 10), release("released"))
                .after(60);

        account.when(fromBrowser("expired")).expectDeclined(Refusal.OPERATION_EXISTS);
        account.when(fromBrowser("released")).expectDeclined(Refusal.OPERATION_EXISTS);
        account.when(charge("expired", 7)).expectBalance(93, 0);
        account.when(fromBrowser("new")).expectBalance(92, 1);
    }

    private static AuthorizeCredits fromBrowser(String id) {
        return new AuthorizeCredits(Sample.ACCOUNT, Origin.of(id, "token:web"), id, 1, 60);
    }
}
