package creditledger.command.account;

import static creditledger.api.event.EntryType.SETTLED;
import static creditledger.api.region.BudgetStatus.OPEN;
import static creditledger.command.account.Budgets.afterRestore;
import static creditledger.command.account.Budgets.closedReport;
import static creditledger.command.account.Budgets.lot;
import static creditledger.command.account.Budgets.notice;
import static creditledger.command.account.Budgets.open;
import static creditledger.command.account.Budgets.report;
import static creditledger.command.account.Budgets.spent;
import static creditledger.command.account.Budgets.topUp;
import static creditledger.command.account.Budgets.used;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.release;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.LinkCommand.ReceiveBudget;
import creditledger.api.command.LinkCommand.RecoverBudget;
import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Balance;
import creditledger.testkit.AccountFixture;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RestoredCellRulesTest {
    private static RecoverBudget recovery(Lot atHome, LotUsage lost) {
        return new RecoverBudget(ACCOUNT, "eu", new Budget("b", "us", OPEN, 70, List.of(atHome)), List.of(lost));
    }

    @Test
    void aRegionLosesAgainWhatItHadSpentAndOnlyOnce() {
        AccountFixture region = given(notice(OPEN, lot(50, null)), charge("kept", 10));
        RecoverBudget recovery = recovery(spent(50, 40), new LotUsage(30, 0, 0, 0));
        region.when(recovery)
                .expectEntries(EntryType.BUDGET_RECOVERED)
                .expectBalance(10, 0)
                .expect(entry -> entry.budget().reportSequence(), 71L);
        region.when(recovery).expectAccepted().expectEntries();
        region.when(new ReceiveBudget(ACCOUNT, "eu", recovery.budget(), Set.of(), false))
                .expectAccepted()
                .expectEntries();
    }

    @Test
    void aHoldThatWasCapturedInTheLostEntriesFreesNothingWhenItEnds() {
        given(notice(OPEN, lot(50, null)), authorize("job", 20), recovery(spent(50, 45), new LotUsage(45, 0, 0, 0)))
                .when(release("job"))
                .expectBalance(5, 0);
    }

    @Test
    void aHomeAdoptsALotFromTheGrantThatHasItsTerms() {
        given(grant("brief", 100, at(60)), grant("pay", 100))
                .when(afterRestore(report(5, spent(50, 20))))
                .expectEntries(EntryType.BUDGET_ADOPTED, SETTLED)
                .expectAllocations(part("pay", 20))
                .expect(EntryView::balance, Balance.of(150, 0, 200, 20, 0, 0, 0, 0, 30));
    }

    @Test
    void whatAHomeCannotCoverIsDebtUntilTheRegionGivesItBack() {
        AccountFixture home = given(grant("a", 10), grant("b", 20));
        home.when(afterRestore(report(5, spent(50, 20))))
                .expect(EntryView::balance, Balance.of(0, 0, 30, 20, 0, 0, 0, 0, 30, 20));
        home.when(afterRestore(closedReport(6, used(50, 20, 0, 30, 0))))
                .expect(EntryView::balance, new Balance(10, 0, 30, 20, 0, 0, 0, 0))
                .expect(entry -> entry.budget().status(), BudgetStatus.CLOSED);
    }

    @Test
    void aLostTopUpGoesAheadOfOneThatWasMadeAfterTheRestore() {
        given(grant("pay", 100), open(10, 0), topUp(7))
                .when(afterRestore(report(5, spent(10, 10), spent(20, 5))))
                .expect(entry -> entry.budget().lots().stream().map(Lot::amount).toList(), List.of(10L, 20L, 7L))
                .expectBalance(63, 0);
    }

    @Test
    void withoutARestoreNoBudgetIsAdoptedAndNoLotIsOverspent() {
        AccountFixture home = given(grant("pay", 100));
        home.when(report(5, spent(50, 20))).expectRefused(Refusal.BUDGET_NOT_FOUND);
        home.and(open(50, 0)).when(report(5, spent(50, 20), spent(5, 0))).expectRefused(Refusal.BUDGET_MISMATCH);
        home.when(report(5, spent(50, 60))).expectRefused(Refusal.BUDGET_MISMATCH);
    }

    @Test
    void whatARegionSpentTwiceIsDebtAndTheFirstToBeRefunded() {
        AccountFixture home = given(grant("pay", 50), open(50, 0), report(5, spent(50, 40)));
        home.when(afterRestore(report(6, spent(50, 60))))
                .expect(EntryView::balance, Balance.of(0, 0, 50, 60, 0, 0, 0, 0, 0, 10));
        home.when(afterRestore(report(7, spent(50, 45))))
                .expect(EntryView::balance, Balance.of(0, 0, 50, 60, 0, 15, 0, 0, 5));
    }
}
