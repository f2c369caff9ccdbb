package creditledger.command.account;

import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.chargeback;
import static creditledger.sample.Sample.extendGrant;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static creditledger.sample.Sample.revoke;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.NextExpiry;
import creditledger.testkit.AccountFixture;
import org.junit.jupiter.api.Test;

class TakeBackRulesTest {

    @Test
    void whatACorrectionCannotTakeIsTakenAsItComesBack() {
        AccountFixture account = given(grant("pay", 1000), authorize("job", 800));

        account.when(revoke("pay", 500)).expect(EntryView::claim, 300L).expectBalance(0, 800);
        account.when(release("job"))
                .expectBalance(500, 0)
                .expect(EntryView::forfeited, 300L)
                .expect(entry -> entry.balance().revoked(), 500L);
    }

    @Test
    void aClaimOutlivesItsGrantAndTouchesNoOther() {
        AccountFixture account = given(
                        grant("pay", 10, at(60)), charge("job", 10), revoke("pay", 4), grant("other", 50))
                .after(60);

        account.when(refund("job", "ok"))
                .expectBalance(56, 0)
                .expect(entry -> entry.balance().revoked(), 4L);
    }

    @Test
    void anExpiredGrantCanBeRevokedOnceAndThenForfeitsAllThatComesBack() {
        AccountFixture account =
                given(grant("pay", 10, at(60)), charge("job", 6)).after(60);

        account.when(revoke("pay", 1)).expectDeclined(Refusal.GRANT_ENDED);
        account.when(revoke("pay")).expectEntries(EntryType.REVOKED).expectAllocations();
        account.when(revoke("pay")).expectDeclined(Refusal.GRANT_ENDED);
        account.when(refund("job", "ok"))
                .expectBalance(0, 0)
                .expect(entry -> entry.balance().revoked(), 6L);
    }

    @Test
    void aChargebackTakesTheFreeCreditsAndTheNextGrantPaysForTheRest() {
        AccountFixture account = given(grant("pay", 1000), charge("job", 50));

        account.when(chargeback("pay"))
                .expectAllocations(part("pay", 1000))
                .expectDebt(50)
                .expect(EntryView::whole, true)
                .expect(entry -> entry.balance().revoked(), 1000L);
        account.when(grant("next", 100)).expectBalance(50, 0).expectDebt(0);
    }

    @Test
    void otherGrantsRepayAChargebackAtOnceAndARefundGivesThatBack() {
        AccountFixture account = given(grant("pay", 100), charge("job", 100), grant("other", 30));

        account.when(chargeback("pay", 40))
                .expectEntries(EntryType.CHARGED_BACK, EntryType.DEBT_REPAID)
                .expectBalance(0, 0)
                .expectDebt(10);
        account.when(refund("job", 50, "ok"))
                .expectAllocations(part("pay", 20), part("other", 30))
                .expectBalance(40, 0)
                .expectDebt(0);
    }

    @Test
    void chargedBackCreditsComeBackBeforeAClaimIsMet() {
        AccountFixture account = given(
                grant("pay", 100), authorize("a", 30), authorize("b", 70), revoke("pay", 20), chargeback("pay", 40));

        account.when(release("a")).expectDebt(10).expect(EntryView::forfeited, 0L);
        account.when(release("b"))
                .expectDebt(0)
                .expect(EntryView::forfeited, 20L)
                .expectBalance(40, 0);
    }

    @Test
    void aChargebackIsAtMostWhatHasNeitherExpiredNorBeenTakenBack() {
        AccountFixture account = given(
                        grant("pay", 100, at(60)), charge("spent", 50), authorize("held", 20, 90), revoke("pay", 10))
                .after(90);

        account.when(chargeback("pay", 51)).expectDeclined(Refusal.CHARGEBACK_EXCEEDS_GRANT);
        account.when(chargeback("pay", 20)).expect(EntryView::whole, false);
        account.when(chargeback("pay")).expectAllocations(part("pay", 30)).expectDebt(50);
        account.when(chargeback("pay")).expectEntries(EntryType.CHARGED_BACK).expectAllocations();
        account.when(chargeback("typo")).expectRefused(Refusal.GRANT_NOT_FOUND);
    }

    @Test
    void anUnmetClaimCountsAsTakenBack() {
        given(grant("pay", 100), charge("job", 100), revoke("pay", 30))
                .when(chargeback("pay"))
                .expectDebt(70);
        given(grant("pay", 100), revoke("pay", 500)).when(chargeback("pay")).expectAllocations();
    }

    @Test
    void anExtensionMovesAGrantsExpiryAndItsPlaceInTheSpendingOrder() {
        AccountFixture account = given(grant("a", 10, at(60)), grant("b", 10, at(120)));

        account.when(extendGrant("a", at(180)))
                .expectDeadlineAt(at(120))
                .expect(EntryView::expiresAt, at(180))
                .expect(EntryView::nextExpiry, new NextExpiry(at(120), 10));
        account.when(charge("job", 1)).expectAllocations(part("b", 1));
        account.when(extendGrant("b", null)).expect(EntryView::nextExpiry, new NextExpiry(at(180), 10));
        account.when(extendGrant("b", at(30))).expectDeadlineAt(at(30));
        account.whenSecondsPass(30).expectEntries(EntryType.GRANT_EXPIRED).expectBalance(10, 0);
    }

    @Test
    void onlyALiveGrantIsExtendedAndOnlyIntoTheFuture() {
        AccountFixture account = given(
                        grant("live", 1), grant("expired", 1, at(60)), grant("revoked", 1), revoke("revoked"))
                .after(60);

        account.when(extendGrant("expired", at(90))).expectDeclined(Refusal.GRANT_ENDED);
        account.when(extendGrant("revoked", at(90))).expectDeclined(Refusal.GRANT_ENDED);
        account.when(extendGrant("live", at(60))).expectDeclined(Refusal.ALREADY_EXPIRED);
    }
}
