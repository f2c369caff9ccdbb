package creditledger.command.account;

import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.captureUpTo;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.chargeUpTo;
import static creditledger.sample.Sample.chargeback;
import static creditledger.sample.Sample.creditLimit;
import static creditledger.sample.Sample.extend;
import static creditledger.sample.Sample.freeze;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static creditledger.sample.Sample.unfreeze;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.AccountCommand;
import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.testkit.AccountFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

class CreditRulesTest {

    @Test
    void aFrozenAccountDrawsNothing() {
        AccountFixture account = given(grant("pay", 100), authorize("job", 10), freeze());

        for (AccountCommand draw :
                List.of(authorize("a", 1), charge("b", 1000), extend("job", 1, null), Budgets.open(1, 0))) {
            account.when(draw).expectDeclined(Refusal.ACCOUNT_FROZEN);
        }
        account.when(chargeUpTo("c", 5)).expect(EntryView::shortfall, 5L);
        account.when(captureUpTo("job", 12)).expectBalance(90, 0).expect(EntryView::shortfall, 2L);
        account.and(unfreeze())
                .when(charge("b", 1))
                .expectBalance(89, 0)
                .expect(entry -> entry.balance().frozen(), false);
    }

    @Test
    void allButDrawsGoesOnWhileAnAccountIsFrozen() {
        AccountFixture account = given(grant("pay", 100), authorize("job", 10), charge("done", 90), freeze());

        account.when(extend("job", 0, 5000))
                .expectEntries(EntryType.EXTENDED)
                .expect(entry -> entry.balance().frozen(), true);
        account.when(refund("done", 5, "ok")).expectBalance(5, 10);
        account.and(grant("more", 20))
                .when(chargeback("pay", 15))
                .expectBalance(10, 10)
                .expectDebt(0);
        account.when(release("job")).expectBalance(20, 0);
    }

    @Test
    void aDrawBorrowsWhatTheCreditsDoNotCoverUpToTheLimit() {
        AccountFixture account = given(grant("pay", 10), creditLimit(50));

        account.when(authorize("job", 40))
                .expectAllocations(part("pay", 10), part("_debt", 30))
                .expectBalance(0, 40)
                .expectDebt(30);
        account.when(charge("big", 21))
                .expectDeclined(Refusal.INSUFFICIENT_CREDITS)
                .expect(EntryView::drawable, 20L);
        account.when(chargeUpTo("big", 21)).expectDebt(50).expect(EntryView::shortfall, 1L);
        account.when(capture("job", 15))
                .expectDebt(25)
                .expect(entry -> entry.balance().released(), 25L);
    }

    @Test
    void aBudgetNeverBorrows() {
        given(grant("pay", 10), creditLimit(50))
                .when(Budgets.open(11, 0))
                .expectDeclined(Refusal.INSUFFICIENT_CREDITS)
                .expect(EntryView::drawable, null);
    }

    @Test
    void aLimitBelowTheDebtOnlyStopsMoreBorrowing() {
        AccountFixture account = given(creditLimit(50), authorize("job", 40));

        account.when(creditLimit(10))
                .expectDebt(40)
                .expect(entry -> entry.balance().creditLimit(), 10L);
        account.when(charge("more", 1)).expectDeclined(Refusal.INSUFFICIENT_CREDITS);
        account.when(capture("job")).expectDebt(40).expectBalance(0, 0);
    }

    @Test
    void borrowedCreditsThatWereRepaidGiveBackTheLastThatRepaid() {
        AccountFixture account = given(
                creditLimit(50), authorize("a", 10), authorize("b", 20), grant("first", 15), grant("last", 15, at(60)));

        account.when(release("a")).expectBalance(10, 20).expectDeadlineAt(at(60));
        account.after(60).when(release("b")).expectBalance(15, 0).expect(EntryView::forfeited, 5L);
    }

    @Test
    void aRefundOfRepaidCreditsReissuesThoseWhoseGrantHasExpired() {
        given(creditLimit(50), charge("job", 20), grant("pay", 15, at(60)))
                .after(60)
                .when(refund("job", "ok"))
                .expectAllocations(part("_debt", 5), part("_refund.4", 15))
                .expectBalance(15, 0)
                .expectDebt(0);
    }

    @Test
    void creditsThatRepaidDebtAndWereThenChargedBackAreNotGivenBack() {
        given(creditLimit(50), charge("job", 20), grant("disputed", 20), chargeback("disputed"), grant("good", 20))
                .when(refund("job", "ok"))
                .expectAllocations(part("good", 20))
                .expectBalance(20, 0);
    }
}
