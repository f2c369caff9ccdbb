package creditledger.command.account;

import static creditledger.api.event.EntryType.GRANTED;
import static creditledger.api.event.EntryType.RESERVED;
import static creditledger.api.event.EntryType.REVOKED;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.START;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.release;
import static creditledger.sample.Sample.revoke;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.GrantCredits;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Origin;
import creditledger.api.value.Price;
import creditledger.testkit.AccountFixture;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GrantRulesTest {
    @Test
    void aGrantMakesCreditsAvailable() {
        given().when(grant("pay", 10))
                .expectEntries(GRANTED)
                .expectAllocations(part("pay", 10))
                .expectBalance(10, 0)
                .expectNoDeadline();
    }

    @Test
    void anEntryRecordsWhoAskedAndWhy() {
        Origin origin = new Origin("key-1", "billing", "top-up", Map.of("invoice", "7"));
        given().when(new GrantCredits(
                        ACCOUNT, origin, "pay", 10, null, 50, Category.PROMOTIONAL, new Price(499, "EUR")))
                .expect(EntryView::idempotencyKey, "key-1")
                .expect(EntryView::actor, "billing")
                .expect(EntryView::reason, "top-up")
                .expect(EntryView::metadata, Map.of("invoice", "7"))
                .expect(EntryView::recordedAt, START)
                .expect(
                        EntryView::grant,
                        new Grant("pay", 1, 10, 50, Category.PROMOTIONAL, false, null, new Price(499, "EUR")));
    }

    @Test
    void aPaymentIsGrantedOnceEvenAfterItIsUsedUp() {
        given(grant("pay", 10), charge("job", 10)).when(grant("pay", 10)).expectDeclined(Refusal.OPERATION_EXISTS);
    }

    @Test
    void aGrantThatExpiresThisInstantIsDeclinedAndUsesUpNoId() {
        given().when(grant("pay", 10, START))
                .expectDeclined(Refusal.ALREADY_EXPIRED)
                .expect(EntryView::amount, 10L);
        given().andDeclined(grant("pay", 10, START), Refusal.ALREADY_EXPIRED)
                .when(grant("pay", 10))
                .expectEntries(GRANTED);
    }

    @Test
    void grantsAndJobsHaveSeparateIds() {
        given(grant("same", 10)).when(authorize("same", 4)).expectEntries(RESERVED);
    }

    @Test
    void revokingEndsTheGrantAndTakesWhatIsFree() {
        given(grant("pay", 10), authorize("job", 4))
                .when(revoke("pay"))
                .expectEntries(REVOKED)
                .expectAllocations(part("pay", 6))
                .expectBalance(0, 4);
    }

    @Test
    void aUsedUpGrantCanStillBeRevoked() {
        given(grant("pay", 10), charge("job", 10))
                .when(revoke("pay"))
                .expectEntries(REVOKED)
                .expectAllocations();
    }

    @Test
    void revokingAnAmountCorrectsTheGrantWhichLivesOn() {
        AccountFixture account = given(grant("pay", 1_000), charge("job", 30));
        account.when(revoke("pay", 900)).expectBalance(70, 0).expect(EntryView::shortfall, 0L);
        account.when(charge("next", 70)).expectAllocations(part("pay", 70));
    }

    @Test
    void anEndedGrantCannotBeCorrected() {
        given(grant("pay", 10), revoke("pay")).when(revoke("pay", 1)).expectDeclined(Refusal.GRANT_ENDED);
        given(grant("pay", 10, at(5)), charge("job", 10))
                .after(5)
                .when(revoke("pay", 1))
                .expectDeclined(Refusal.GRANT_ENDED);
    }

    @Test
    void anUnknownGrantIsNotFoundAndNotRemembered() {
        given().when(revoke("pay")).expectRefused(Refusal.GRANT_NOT_FOUND);
    }

    @Test
    void theBalanceNamesTheNextFreeCreditsToExpire() {
        AccountFixture account = given(grant("a", 5, at(10)), grant("b", 3, at(10)), grant("c", 9, at(20)));
        account.when(authorize("job", 6)).expect(EntryView::nextExpiry, new NextExpiry(at(10), 2));
        account.when(charge("more", 3)).expect(EntryView::nextExpiry, new NextExpiry(at(20), 8));
        account.when(release("job")).expect(EntryView::nextExpiry, new NextExpiry(at(10), 6));
    }

    @Test
    void equalGrantsThatExpireTogetherAreCountedTogetherAndThenTheNextIs() {
        AccountFixture account = given(grant("a", 5, at(10)), grant("b", 5, at(10)), grant("c", 9, at(20)));

        account.when(charge("job", 1)).expect(EntryView::nextExpiry, new NextExpiry(at(10), 9));
        account.when(charge("rest", 9)).expect(EntryView::nextExpiry, new NextExpiry(at(20), 9));
    }
}
