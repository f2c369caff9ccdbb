package creditledger.command.account;

import static creditledger.command.account.Budgets.lot;
import static creditledger.command.account.Budgets.notice;
import static creditledger.command.account.Budgets.open;
import static creditledger.command.account.Budgets.overdrawn;
import static creditledger.command.account.Budgets.report;
import static creditledger.command.account.Budgets.spent;
import static creditledger.command.account.Budgets.topUp;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.captureUpTo;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.extend;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.refusal.Refusal;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.value.Limits;
import creditledger.testkit.AccountFixture;
import org.junit.jupiter.api.Test;

class TotalsRuleTest {
    private static final long MAX = Limits.MAX_AMOUNT;

    @Test
    void grantedStopsAtTheLargestExactNumber() {
        AccountFixture account = given(grant("a", MAX - 1));
        account.when(grant("b", 2)).expectDeclined(Refusal.LIMIT_EXCEEDED);
        account.when(grant("b", 1)).expectBalance(MAX, 0);
    }

    @Test
    void aHoldIsDeclinedIfReleasingItCouldPassTheLimit() {
        AccountFixture account = given(grant("pay", MAX), authorize("big", MAX - 1), release("big"));
        account.when(authorize("job", 2)).expectDeclined(Refusal.LIMIT_EXCEEDED);
        account.and(authorize("job", 1)).when(extend("job", 1, null)).expectDeclined(Refusal.LIMIT_EXCEEDED);
        account.when(release("job")).expect(entry -> entry.balance().released(), MAX);
    }

    @Test
    void spendingIsDeclinedIfCapturingItCouldPassTheLimit() {
        AccountFixture account =
                given(grant("pay", MAX), charge("big", MAX - 1), refund("big", "ok"), authorize("job", 1));
        account.when(charge("more", 1)).expectDeclined(Refusal.LIMIT_EXCEEDED);
        account.when(captureUpTo("job", 2)).expectDeclined(Refusal.LIMIT_EXCEEDED);
        account.when(capture("job")).expect(entry -> entry.balance().captured(), MAX);
    }

    @Test
    void aBudgetIsDeclinedIfSpendingItCouldPassTheLimitAndAReportThatWouldIsRefused() {
        AccountFixture home = given(grant("pay", MAX), charge("big", MAX - 1), refund("big", "ok"));

        home.when(open(2, 0)).expectDeclined(Refusal.LIMIT_EXCEEDED);
        home.and(open(1, 5)).when(report(3, spent(1, 1), overdrawn(5, 1))).expectRefused(Refusal.LIMIT_EXCEEDED);
    }

    @Test
    void aBudgetWithItsOverdraftStopsAtTheLargestExactNumber() {
        AccountFixture home = given(grant("pay", 10));

        home.when(open(1, MAX - 1)).expectBalance(9, 0);
        home.when(topUp(1)).expectDeclined(Refusal.LIMIT_EXCEEDED);
    }

    @Test
    void whatARegionReceivesStopsAtTheLargestExactNumber() {
        Lot big = lot(MAX - 1, null);
        AccountFixture region = given(notice(BudgetStatus.OPEN, big));

        region.when(notice(BudgetStatus.OPEN, big, lot(2, null))).expectRefused(Refusal.LIMIT_EXCEEDED);
        region.when(notice(BudgetStatus.OPEN, big, lot(1, null))).expectBalance(MAX, 0);
    }
}
