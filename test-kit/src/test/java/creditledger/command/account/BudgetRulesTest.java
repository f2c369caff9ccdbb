package creditledger.command.account;

import static creditledger.api.event.EntryType.BUDGET_REFUNDED;
import static creditledger.api.event.EntryType.DEBT_REFUNDED;
import static creditledger.api.event.EntryType.DEBT_REPAID;
import static creditledger.api.event.EntryType.GRANTED;
import static creditledger.api.event.EntryType.RELEASED;
import static creditledger.api.event.EntryType.SETTLED;
import static creditledger.command.account.Budgets.close;
import static creditledger.command.account.Budgets.closedReport;
import static creditledger.command.account.Budgets.force;
import static creditledger.command.account.Budgets.open;
import static creditledger.command.account.Budgets.report;
import static creditledger.command.account.Budgets.spent;
import static creditledger.command.account.Budgets.topUp;
import static creditledger.command.account.Budgets.used;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.expire;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.release;
import static creditledger.sample.Sample.revoke;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.SettleBudget;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Balance;
import creditledger.api.value.Category;
import creditledger.api.value.Ids;
import creditledger.api.value.Limits;
import creditledger.api.value.Price;
import creditledger.testkit.AccountFixture;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BudgetRulesTest {
    @Test
    void aBudgetTakesCreditsInSpendingOrderWithTheirTerms() {
        var priced = new GrantCredits(ACCOUNT, newKey(), "pay", 30, at(60), 10, Category.PAID, new Price(100, "EUR"));
        given(grant("other", 5), priced)
                .when(open(10, 2))
                .expectAllocations(part("pay", 10))
                .expect(EntryView::balance, new Balance(25, 0, 35, 0, 0, 0, 0, 0, 10, 0, 0, 0))
                .expect(
                        entry -> entry.budget().lots(),
                        List.of(
                                new Lot("pay", 10, 10, Category.PAID, at(60), new Price(33, "EUR"), LotUsage.NONE, 0),
                                Lot.overdraftOf(2)));
    }

    @Test
    void budgetedCreditsCannotBeSpentAtHomeAndNoTimerTakesThemBack() {
        AccountFixture home = given(grant("pay", 10, at(5)), open(10, 0));
        home.when(charge("job", 1)).expectDeclined(Refusal.INSUFFICIENT_CREDITS).expectNoDeadline();
        home.after(1_000).when(expire()).expectEntries();
    }

    @Test
    void aBudgetNeedsCreditsANewIdAndRoomForItsLots() {
        AccountFixture home = given(grant("pay", 200));
        home.when(topUp(1)).expectRefused(Refusal.BUDGET_NOT_FOUND);
        home.when(open(201, 0)).expectDeclined(Refusal.INSUFFICIENT_CREDITS);
        home.when(open(1, Limits.MAX_AMOUNT)).expectDeclined(Refusal.LIMIT_EXCEEDED);
        home.and(open(1, 0)).when(open(1, 0)).expectDeclined(Refusal.OPERATION_EXISTS);
        home.and(Stream.generate(() -> topUp(1)).limit(Budget.MOST_LOTS - 1).toArray(AccountCommand[]::new));
        home.when(topUp(1)).expectDeclined(Refusal.LIMIT_EXCEEDED).expectBalance(100, 0);
        home.and(close()).when(topUp(1)).expectDeclined(Refusal.BUDGET_CLOSED);
    }

    @Test
    void aRepeatedOrLateReportChangesNothing() {
        AccountFixture home = given(grant("pay", 100), open(30, 0));
        home.when(report(5, spent(30, 20))).expectEntries(SETTLED).expectAllocations(part("pay", 20));
        home.when(report(5, spent(30, 20))).expectEntries();
        home.when(report(4, spent(30, 25))).expectEntries();
    }

    @Test
    void aReportThatCannotBeTrueOrIsAnotherRegionsIsRefused() {
        AccountFixture home = given(grant("pay", 100), open(30, 0), report(2, used(30, 0, 0, 5, 0)));
        home.when(report(3, used(30, 26, 0, 5, 0))).expectRefused(Refusal.BUDGET_MISMATCH);
        home.when(report(3, used(30, 0, 0, 4, 0))).expectRefused(Refusal.BUDGET_MISMATCH);
        home.when(new SettleBudget(ACCOUNT, "asia", report(3).budget())).expectRefused(Refusal.BUDGET_NOT_FOUND);
    }

    @Test
    void spendingPastTheBudgetIsPaidFromWhatIsAvailableAndTheRestByTheNextGrant() {
        AccountFixture home = given(grant("pay", 32), open(30, 5));
        home.when(report(3, spent(30, 30), spent(5, 5)))
                .expectEntries(SETTLED, DEBT_REPAID)
                .expect(EntryView::balance, new Balance(0, 0, 32, 35, 0, 0, 0, 0, 0, 3, 0, 0));
        home.when(grant("next", 20))
                .expectEntries(GRANTED)
                .expect(EntryView::balance, new Balance(17, 0, 52, 35, 0, 0, 0, 0));
    }

    @Test
    void releasedCreditsRepayDebtBeforeAnyoneCanSpendThem() {
        given(grant("pay", 10), authorize("job", 9), open(1, 5), report(3, spent(1, 1), spent(5, 5)))
                .when(release("job"))
                .expectEntries(RELEASED, DEBT_REPAID)
                .expectBalance(4, 0);
    }

    @Test
    void aRefundOfAnOverdraftCancelsDebtAndThenGivesBackWhatRepaidIt() {
        given(grant("pay", 1), open(1, 5), report(3, spent(1, 1), spent(5, 5)), grant("next", 2))
                .when(report(4, spent(1, 1), spent(5, 1)))
                .expectEntries(SETTLED, DEBT_REFUNDED)
                .expectAllocations(part(Ids.DEBT, 3), part("next", 1))
                .expect(EntryView::balance, new Balance(1, 0, 3, 6, 0, 4, 0, 0));
    }

    @Test
    void aRefundIntoTheLotAfterSettlementIsBudgetedAgain() {
        given(grant("pay", 10), open(10, 0), report(2, spent(10, 10)))
                .when(report(3, spent(10, 6)))
                .expect(EntryView::balance, new Balance(0, 0, 10, 10, 0, 4, 0, 0, 4, 0, 0, 0));
    }

    @Test
    void anExpiryIsCountedWhenItIsReportedAndALaterRefundIsReissuedAtHome() {
        AccountFixture home = given(grant("pay", 10, at(5)), open(10, 0)).after(10);
        home.when(report(3, used(10, 4, 6, 0, 0))).expect(EntryView::balance, new Balance(0, 0, 10, 4, 0, 0, 6, 0));
        home.when(report(4, used(10, 4, 6, 0, 4)))
                .expectEntries(SETTLED, BUDGET_REFUNDED)
                .expectAllocations(part("_refund.5", 4));
    }

    @Test
    void whatComesBackToARevokedGrantIsForfeited() {
        given(grant("pay", 10), open(6, 0), revoke("pay"))
                .when(report(3, used(6, 2, 0, 4, 0)))
                .expect(EntryView::balance, new Balance(0, 0, 10, 2, 0, 0, 0, 8));
    }

    @Test
    void aBudgetIsClosedOnlyWhenTheRegionHasNothingLeftAndSaysSo() {
        AccountFixture home = given(grant("pay", 10), open(10, 0));
        home.when(close()).expectBalance(0, 0);
        home.when(report(2, spent(10, 10))).expect(entry -> entry.budget().status(), BudgetStatus.CLOSING);
        home.when(closedReport(3, used(10, 1, 0, 6, 0)))
                .expectBalance(6, 0)
                .expect(entry -> entry.budget().status(), BudgetStatus.CLOSING);
        home.when(closedReport(4, used(10, 1, 0, 9, 0)))
                .expectBalance(9, 0)
                .expect(entry -> entry.budget().status(), BudgetStatus.CLOSED);
        home.when(force()).expectDeclined(Refusal.BUDGET_CLOSED);
    }

    @Test
    void spendingReportedAfterAForcedCloseBecomesDebtAndWhatIsReturnedIsNotCountedAgain() {
        AccountFixture home = given(grant("pay", 10), open(10, 0), report(2, spent(10, 2)));
        home.when(force()).expectAllocations(part("pay", 8)).expectBalance(8, 0);
        home.and(charge("job", 8))
                .when(closedReport(5, used(10, 7, 0, 3, 0)))
                .expect(EntryView::balance, new Balance(0, 0, 10, 15, 0, 0, 0, 0, 0, 5, 0, 0));
        home.when(closedReport(6, used(10, 7, 0, 3, 7)))
                .expect(EntryView::balance, new Balance(2, 0, 10, 15, 0, 7, 0, 0));
    }
}
