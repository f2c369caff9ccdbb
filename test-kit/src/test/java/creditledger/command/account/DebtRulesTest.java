package creditledger.command.account;

import static creditledger.api.event.EntryType.DEBT_REFUNDED;
import static creditledger.api.event.EntryType.DEBT_REPAID;
import static creditledger.api.event.EntryType.GRANTED;
import static creditledger.api.event.EntryType.RELEASED;
import static creditledger.api.event.EntryType.SETTLED;
import static creditledger.command.account.Budgets.closedReport;
import static creditledger.command.account.Budgets.force;
import static creditledger.command.account.Budgets.open;
import static creditledger.command.account.Budgets.overdrawn;
import static creditledger.command.account.Budgets.report;
import static creditledger.command.account.Budgets.spent;
import static creditledger.command.account.Budgets.used;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.release;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.entry.EntryView;
import creditledger.api.value.Balance;
import creditledger.api.value.Ids;
import creditledger.testkit.AccountFixture;
import org.junit.jupiter.api.Test;

class DebtRulesTest {
    @Test
    void spendingPastTheBudgetIsPaidFromWhatIsAvailableAndTheRestByTheNextGrant() {
        AccountFixture home = given(grant("pay", 32), open(30, 5));
        home.when(report(3, spent(30, 30), overdrawn(5, 5)))
                .expectEntries(SETTLED, DEBT_REPAID)
                .expect(EntryView::balance, Balance.of(0, 0, 32, 35, 0, 0, 0, 0, 0, 3, 0, 0));
        home.when(grant("next", 20))
                .expectEntries(GRANTED)
                .expect(EntryView::balance, new Balance(17, 0, 52, 35, 0, 0, 0, 0));
    }

    @Test
    void releasedCreditsRepayDebtBeforeAnyoneCanSpendThem() {
        given(grant("pay", 10), authorize("job", 9), open(1, 5), report(3, spent(1, 1), overdrawn(5, 5)))
                .when(release("job"))
                .expectEntries(RELEASED, DEBT_REPAID)
                .expectBalance(4, 0);
    }

    @Test
    void aRefundOfAnOverdraftCancelsDebtAndThenGivesBackWhatRepaidIt() {
        given(grant("pay", 1), open(1, 5), report(3, spent(1, 1), overdrawn(5, 5)), grant("next", 2))
                .when(report(4, spent(1, 1), overdrawn(5, 1)))
                .expectEntries(SETTLED, DEBT_REFUNDED)
                .expectAllocations(part(Ids.DEBT, 3), part("next", 1))
                .expect(EntryView::balance, new Balance(1, 0, 3, 6, 0, 4, 0, 0));
    }

    @Test
    void spendingReportedAfterAForcedCloseBecomesDebtAndWhatIsReturnedIsNotCountedAgain() {
        AccountFixture home = given(grant("pay", 10), open(10, 0), report(2, spent(10, 2)));
        home.when(force()).expectAllocations(part("pay", 8)).expectBalance(8, 0);
        home.and(charge("job", 8))
                .when(closedReport(5, used(10, 7, 0, 3, 0)))
                .expect(EntryView::balance, Balance.of(0, 0, 10, 15, 0, 0, 0, 0, 0, 5, 0, 0));
        home.when(closedReport(6, used(10, 7, 0, 3, 7)))
                .expect(EntryView::balance, new Balance(2, 0, 10, 15, 0, 7, 0, 0));
    }

    @Test
    void refundsOfAnOverdraftGoBackToTheGrantsThatRepaidItNewestFirst() {
        AccountFixture home = given(
                grant("pay", 1), open(1, 5), report(3, spent(1, 1), overdrawn(5, 5)), grant("a", 2), grant("b", 10));

        home.when(report(4, spent(1, 1), overdrawn(5, 2))).expectAllocations(part("b", 3));
        home.when(report(5, spent(1, 1), overdrawn(5, 0))).expectAllocations(part("a", 2));
    }
}
