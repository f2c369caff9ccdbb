package creditledger.command.account;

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
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.expire;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.part;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.GrantCredits;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Balance;
import creditledger.api.value.Category;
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
                .expect(EntryView::balance, Balance.of(25, 0, 35, 0, 0, 0, 0, 0, 10, 0, 0, 0))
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
    void aForcedCloseTakesBackOnlyWhatIsUnspentAndCameFromAGrant() {
        given(grant("a", 2, at(50)), grant("b", 8, at(60)), open(10, 5), report(2, spent(2, 2), used(8, 1, 3, 0, 0)))
                .when(force())
                .expectAllocations(part("b", 4))
                .expectBalance(4, 0);
    }
}
