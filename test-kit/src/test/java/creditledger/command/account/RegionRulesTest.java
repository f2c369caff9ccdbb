package creditledger.command.account;

import static creditledger.api.event.EntryType.BUDGET_CLOSED;
import static creditledger.api.event.EntryType.BUDGET_RECEIVED;
import static creditledger.api.event.EntryType.BUDGET_RETURNED;
import static creditledger.api.event.EntryType.GRANT_EXPIRED;
import static creditledger.api.region.BudgetStatus.CLOSING;
import static creditledger.api.region.BudgetStatus.FORCED;
import static creditledger.api.region.BudgetStatus.OPEN;
import static creditledger.command.account.Budgets.lot;
import static creditledger.command.account.Budgets.notice;
import static creditledger.command.account.Budgets.spent;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.extend;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.LinkCommand.ReceiveBudget;
import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.region.Lot;
import creditledger.api.value.Balance;
import creditledger.testkit.AccountFixture;
import java.time.Duration;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RegionRulesTest {
    private static final Lot TEN = lot(10, null);

    @Test
    void eachLotArrivesOnceAndIsNotGranted() {
        AccountFixture region = given();
        region.when(notice(OPEN, TEN, lot(5, at(60))))
                .expectEntries(BUDGET_RECEIVED, BUDGET_RECEIVED)
                .expect(EntryView::balance, Balance.of(15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 15, 0))
                .expectDeadlineAt(at(60));
        region.and(charge("job", 15)).when(notice(OPEN, TEN)).expectAccepted().expectEntries();
    }

    @Test
    void theOverdraftIsSpentLastAndNoMoreThanThat() {
        AccountFixture region = given(notice(OPEN, TEN, Lot.overdraftOf(5), TEN));
        region.when(charge("job", 21))
                .expectAllocations(part("_budget.b.1", 10), part("_budget.b.3", 10), part("_budget.b.2", 1));
        region.when(charge("more", 5)).expectDeclined(Refusal.INSUFFICIENT_CREDITS);
    }

    @Test
    void aLotThatArrivesAfterItsExpiryIsNeverSpendable() {
        given().withTheTimerStuckFor(Duration.ofSeconds(9))
                .when(notice(OPEN, lot(5, at(1))))
                .expectEntries(BUDGET_RECEIVED, GRANT_EXPIRED)
                .expectBalance(0, 0);
    }

    @Test
    void aCloseThatOvertakesTheOpeningIsNotUndoneByIt() {
        AccountFixture region = given();
        region.when(notice(CLOSING, TEN)).expectEntries(BUDGET_RECEIVED, BUDGET_RETURNED, BUDGET_CLOSED);
        region.when(notice(OPEN, TEN)).expectAccepted().expectEntries().expectBalance(0, 0);
        region.when(notice(FORCED, TEN)).expectAccepted().expectEntries();
    }

    @Test
    void aHoldOutlivesTheCloseAndWhatItReleasesOrRefundsGoesHome() {
        AccountFixture region = given(notice(OPEN, TEN), authorize("job", 7), notice(CLOSING, TEN));
        region.when(capture("job", 5)).expect(EntryView::balance, Balance.of(0, 0, 0, 5, 2, 0, 0, 0, 0, 0, 10, 5));
        region.when(refund("job", "ok"))
                .expect(EntryView::forfeited, 0L)
                .expect(entry -> entry.balance().returned(), 10L);
    }

    @Test
    void aRefundToAnExpiredLotGoesHomeAndMakesNoGrantHere() {
        given(notice(OPEN, lot(5, at(1))), charge("job", 5))
                .after(2)
                .when(refund("job", "ok"))
                .expect(EntryView::balance, Balance.of(0, 0, 0, 5, 0, 5, 0, 0, 0, 0, 5, 5));
    }

    @Test
    void afterTheCloseNewWorkIsSentHomeButAJobThatWasBilledHereIsNot() {
        AccountFixture region = given(notice(OPEN, TEN), charge("job", 1), notice(CLOSING, TEN));
        region.when(authorize("new", 1)).expectRefused(Refusal.WRONG_CELL);
        region.when(charge("new", 1)).expectRefused(Refusal.WRONG_CELL);
        region.when(charge("job", 1)).expectDeclined(Refusal.OPERATION_EXISTS);
    }

    @Test
    void theLotsOfARevokedGrantGoBackWhileTheBudgetStaysOpen() {
        Budget budget = notice(OPEN, TEN, Lot.overdraftOf(2)).budget();
        given(new ReceiveBudget(ACCOUNT, "eu", budget, Set.of(), false))
                .when(new ReceiveBudget(ACCOUNT, "eu", budget, Set.of("pay"), false))
                .expectEntries(BUDGET_RETURNED)
                .expectBalance(2, 0);
    }

    @Test
    void aRegionThatHasLostItsEntriesIsNotGivenWhatItSpentButObeysAClose() {
        given().when(notice(OPEN, spent(10, 4))).expectRefused(Refusal.BUDGET_MISMATCH);
        given(notice(OPEN, TEN))
                .when(notice(FORCED, TEN, spent(10, 4)))
                .expect(EntryView::type, BUDGET_CLOSED)
                .expectBalance(0, 0);
    }

    @Test
    void aHoldThatIsHereIsNotSentHomeForMoreCredits() {
        given(notice(OPEN, TEN), authorize("job", 7), notice(CLOSING, TEN))
                .when(extend("job", 1, null))
                .expectDeclined(Refusal.INSUFFICIENT_CREDITS);
    }

    @Test
    void aRegionDrawsNothingFromWhenItHearsOfAFreezeUntilItHearsOfItsEnd() {
        AccountFixture region = given(notice(OPEN, TEN), authorize("held", 3));
        region.when(new ReceiveBudget(ACCOUNT, "eu", notice(OPEN, TEN).budget(), Set.of(), true))
                .expectEntries(EntryType.FROZEN)
                .expectBalance(7, 3);
        region.when(charge("job", 1)).expectDeclined(Refusal.ACCOUNT_FROZEN);
        region.when(capture("held", 3)).expectBalance(7, 0);
        region.when(notice(OPEN, TEN)).expectEntries(EntryType.UNFROZEN);
        region.when(charge("job", 1)).expectBalance(6, 0);
    }
}
