package creditledger.command.account;

import static creditledger.api.event.EntryType.GRANTED;
import static creditledger.api.event.EntryType.GRANT_EXPIRED;
import static creditledger.api.event.EntryType.GRANT_EXTENDED;
import static creditledger.api.event.EntryType.RESERVATION_EXPIRED;
import static creditledger.api.value.Allowance.Period.DAY;
import static creditledger.api.value.Allowance.Period.MONTH;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.allowance;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.capturePart;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.extend;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.CloseBudget;
import creditledger.api.command.OpenBudget;
import creditledger.api.command.StartAllowance;
import creditledger.api.entry.EntryView;
import creditledger.api.value.NextExpiry;
import creditledger.testkit.AccountFixture;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class RolloverRulesTest {
    private static final Instant FEBRUARY = Instant.parse("2030-02-01T00:00:00Z");
    private static final String FIRST = "_allowance.plan.1";
    private static final String SECOND = "_allowance.plan.2";

    private static StartAllowance monthly(long amount, long cap) {
        return allowance("plan", amount, MONTH).rollingOver(cap).start();
    }

    /** 100 a month, a minute before its first renewal. */
    private static AccountFixture nearRenewal(long cap) {
        return given(monthly(100, cap)).until(FEBRUARY.minusSeconds(60));
    }

    @Test
    void creditsCarryUpToTheCapNewestFirst() {
        AccountFixture account = given(monthly(1_000, 1_080), charge("job", 100));
        account.whenMonthsPass(1).expectEntries(GRANT_EXTENDED, GRANTED).expectBalance(1_900, 0);
        account.whenMonthsPass(1)
                .expectEntries(GRANT_EXTENDED, GRANT_EXPIRED, GRANT_EXTENDED, GRANTED)
                .expectBalance(2_080, 0);
        account.whenMonthsPass(1)
                .expectBalance(2_080, 0)
                .expect(entry -> entry.balance().granted(), 4_000L);
        account.when(charge("all", 2_080))
                .expectAllocations(
                        part(SECOND, 80), part("_allowance.plan.3", 1_000), part("_allowance.plan.4", 1_000));
    }

    @Test
    void carriedCreditsOfAnAllowanceSoldWholeAreSpentOldestFirst() {
        given(allowance("plan", 1, DAY).forPeriods(20).rollingOver(2).start())
                .after(10 * 86_400)
                .when(charge("job", 3))
                .expectAllocations(
                        part("_allowance.plan.9", 1), part("_allowance.plan.10", 1), part("_allowance.plan.11", 1));
    }

    @Test
    void theNextExpiryCountsOnlyWhatWouldNotCarry() {
        AccountFixture account = given(grant("pack", 7, 90, at(99_999_999)));
        account.when(monthly(100, 60)).expect(EntryView::nextExpiry, new NextExpiry(FEBRUARY, 40));
        account.when(charge("a", 39)).expect(EntryView::nextExpiry, new NextExpiry(FEBRUARY, 1));
        account.when(charge("b", 1)).expect(EntryView::nextExpiry, new NextExpiry(at(99_999_999), 7));
    }

    @Test
    void aHoldAcrossTheRenewalIsCapturedAndItsRemainderCarriesOnlyIntoTheRoomLeft() {
        nearRenewal(50)
                .and(authorize("job", 70))
                .after(60)
                .when(capture("job", 10))
                .expect(EntryView::forfeited, 40L)
                .expectBalance(150, 0);
    }

    @Test
    void spendingMakesNoRoomAndEachReleaseUsesSomeUp() {
        AccountFixture account = nearRenewal(50)
                .and(authorize("a", 15), authorize("b", 55))
                .after(60)
                .and(charge("c", 30));
        account.when(release("a")).expect(EntryView::forfeited, 0L);
        account.whenSecondsPass(900)
                .expectEntries(RESERVATION_EXPIRED)
                .expect(EntryView::forfeited, 50L)
                .expectBalance(120, 0);
    }

    @Test
    void carriedCreditsThatAreHeldAfterTheRenewalComeBackWhole() {
        AccountFixture account =
                nearRenewal(50).and(authorize("job", 20)).after(60).and(extend("job", 30, null), capturePart("job", 5));
        account.when(release("job")).expect(EntryView::forfeited, 15L).expectBalance(150, 0);
    }

    @Test
    void withNoCapHeldCreditsAreLostButCanStillBeCaptured() {
        nearRenewal(0)
                .and(authorize("job", 100))
                .after(60)
                .when(capture("job", 60))
                .expectAllocations(part(FIRST, 60))
                .expect(EntryView::forfeited, 40L)
                .expectBalance(100, 0);
    }

    @Test
    void aRefundReturnsToAGrantThatCarriedAndIsReissuedForOneThatEnded() {
        given(monthly(100, 10), charge("old", 30))
                .afterMonths(1)
                .and(charge("new", 10))
                .when(refund("old", "ok"))
                .expectAllocations(part(FIRST, 30))
                .expectBalance(130, 0);
        given(monthly(100, 10), charge("old", 100))
                .afterMonths(1)
                .when(refund("old", "ok"))
                .expectAllocations(part("_refund.5", 100));
    }

    @Test
    void creditsInABudgetCountAsHeld() {
        given(monthly(100, 50), new OpenBudget(ACCOUNT, newKey(), "trip", "eu", 70, 0))
                .afterMonths(1)
                .when(new CloseBudget(ACCOUNT, newKey(), "trip", true))
                .expect(EntryView::forfeited, 50L)
                .expectBalance(150, 0);
    }

    @Test
    void spendingAfterAForcedCloseTakesBackWhatDidNotCarryAndNothingOfAnEarlierPeriod() {
        AccountFixture home =
                given(monthly(100, 50)).afterMonths(1).and(Budgets.open(50, 0), Budgets.force(), charge("here", 20));
        home.afterMonths(1)
                .when(Budgets.report(2, Budgets.spent(50, 50)))
                .expect(entry -> entry.balance().expired(), 100L)
                .expectBalance(130, 0);
    }
}
