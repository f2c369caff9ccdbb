package creditledger.command.account;

import static creditledger.api.event.EntryType.BUDGET_REFUNDED;
import static creditledger.api.event.EntryType.SETTLED;
import static creditledger.command.account.Budgets.open;
import static creditledger.command.account.Budgets.report;
import static creditledger.command.account.Budgets.spent;
import static creditledger.command.account.Budgets.used;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.revoke;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.command.RevokeGrant;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Balance;
import creditledger.testkit.AccountFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettlementRulesTest {
    @Test
    void aRepeatedOrLateReportChangesNothing() {
        AccountFixture home = given(grant("pay", 100), open(30, 0));
        home.when(report(5, spent(30, 20))).expectEntries(SETTLED).expectAllocations(part("pay", 20));
        home.when(report(5, spent(30, 20))).expectAccepted().expectEntries();
        home.when(report(4, spent(30, 25))).expectAccepted().expectEntries();
    }

    @Test
    void aReportThatCannotBeTrueOrIsAnotherRegionsIsRefused() {
        AccountFixture home = given(grant("pay", 100), open(30, 0), report(2, used(30, 0, 0, 5, 0)));
        home.when(report(3, used(30, 26, 0, 5, 0))).expectRefused(Refusal.BUDGET_MISMATCH);
        home.when(report(3, used(30, 20, 6, 5, 0))).expectRefused(Refusal.BUDGET_MISMATCH);
        home.when(report(3, used(30, 0, 0, 4, 0))).expectRefused(Refusal.BUDGET_MISMATCH);
        home.when(new SettleBudget(ACCOUNT, "asia", report(3).budget(), false)).expectRefused(Refusal.BUDGET_NOT_FOUND);
    }

    @Test
    void aRefundIntoTheLotAfterSettlementIsBudgetedAgain() {
        given(grant("pay", 10), open(10, 0), report(2, spent(10, 10)))
                .when(report(3, spent(10, 6)))
                .expect(EntryView::balance, Balance.of(0, 0, 10, 10, 0, 4, 0, 0, 4, 0, 0, 0));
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
    void aRefundThatWasMadeGoodIsNotMadeGoodAgain() {
        given(grant("pay", 10), open(10, 0), report(3, used(10, 4, 0, 6, 1)))
                .when(report(4, used(10, 4, 0, 6, 3)))
                .expectEntries(SETTLED, BUDGET_REFUNDED)
                .expectAllocations(part("pay", 2));
    }

    @Test
    void aReportDoesNotBringBackAUsedUpGrantThatItGivesNothing() {
        given(grant("pay", 10), open(10, 0), report(2, spent(10, 10)))
                .when(report(3, spent(10, 10)))
                .expect(EntryView::restoredGrants, List.of());
    }

    @Test
    void spendingThatIsReportedAfterAForcedCloseFirstTakesBackWhatHasExpiredSince() {
        AccountFixture home = given(grant("pay", 50, at(5)), open(30, 0), Budgets.force(), charge("here", 38))
                .after(10);
        home.when(report(2, spent(30, 5))).expect(EntryView::balance, new Balance(0, 0, 50, 43, 0, 0, 7, 0));
        home.when(report(3, spent(30, 20))).expect(EntryView::balance, Balance.of(0, 0, 50, 58, 0, 0, 0, 0, 0, 8));
    }

    @Test
    void creditsThatAForcedCloseFoundExpiredAreTakenBackButNoneThatMetAClaim() {
        given(grant("pay", 10, at(5)), open(10, 0), new RevokeGrant(ACCOUNT, newKey(), "pay", 4L))
                .after(10)
                .and(Budgets.force())
                .when(report(2, spent(10, 10)))
                .expect(EntryView::balance, Balance.of(0, 0, 10, 10, 0, 0, 0, 4, 0, 4));
    }
}
