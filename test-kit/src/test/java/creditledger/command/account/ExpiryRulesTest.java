package creditledger.command.account;

import static creditledger.api.event.EntryType.CAPTURED;
import static creditledger.api.event.EntryType.DECLINED;
import static creditledger.api.event.EntryType.GRANT_EXPIRED;
import static creditledger.api.event.EntryType.RESERVATION_EXPIRED;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.expire;
import static creditledger.sample.Sample.extend;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.OperationStatus;
import creditledger.testkit.AccountFixture;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ExpiryRulesTest {
    @Test
    void aHoldExpiresAtItsDeadlineAndNotBefore() {
        AccountFixture account = given(grant("pay", 10), authorize("job", 7, 60));
        account.whenSecondsPass(59).expectEntries();
        account.whenSecondsPass(1)
                .expectEntries(RESERVATION_EXPIRED)
                .expectBalance(10, 0)
                .expect(EntryView::actor, "system")
                .expectNoDeadline();
    }

    @Test
    void aGrantExpiresWithWhatIsFreeInIt() {
        given(grant("pay", 10, at(60)), authorize("job", 4))
                .whenSecondsPass(60)
                .expectEntries(GRANT_EXPIRED)
                .expectAllocations(part("pay", 6))
                .expectBalance(0, 4)
                .expectDeadlineAt(at(900));
    }

    @Test
    void aGrantWithNothingFreeGetsNoEntry() {
        given(grant("pay", 10, at(60)), authorize("job", 10))
                .whenSecondsPass(100)
                .expectEntries();
    }

    @Test
    void aSettledHoldNeverExpires() {
        given(grant("pay", 10), authorize("job", 7, 60), capture("job"))
                .whenSecondsPass(100)
                .expectEntries();
    }

    @Test
    void anExtendedHoldOutlivesItsFirstDeadline() {
        given(grant("pay", 10), authorize("job", 7, 60), extend("job", 0, 120))
                .whenSecondsPass(119)
                .expectEntries();
    }

    @Test
    void aGrantGoesBeforeAHoldAtTheSameInstant() {
        given(grant("pay", 10, at(60)), authorize("job", 4, 60))
                .whenSecondsPass(60)
                .expectEntries(GRANT_EXPIRED, RESERVATION_EXPIRED)
                .expect(EntryView::forfeited, 4L);
    }

    @Test
    void aCommandFirstRecordsWhatTheTimerMissed() {
        given(grant("pay", 10), authorize("job", 7, 60))
                .withTheTimerStuckFor(Duration.ofSeconds(60))
                .when(capture("job"))
                .expectEntries(RESERVATION_EXPIRED, DECLINED)
                .expectDeclined(Refusal.RESERVATION_EXPIRED);
    }

    @Test
    void aHoldIsLiveUntilItsLastMillisecond() {
        given(grant("pay", 10), authorize("job", 7, 60))
                .withTheTimerStuckFor(Duration.ofMillis(59_999))
                .when(capture("job"))
                .expectEntries(CAPTURED);
    }

    @Test
    void aLateRecordingGivesTheEntriesThatATimelyOneWould() {
        given(grant("pay", 10, at(60)), authorize("job", 4, 30))
                .withTheTimerStuckFor(Duration.ofHours(1))
                .when(expire())
                .expectEntries(RESERVATION_EXPIRED, GRANT_EXPIRED)
                .expectAllocations(part("pay", 10))
                .expectNoDeadline();
    }

    @Test
    void expireWithNothingDueWritesNothing() {
        given(grant("pay", 10, at(60))).when(expire()).expectEntries().expectDeadlineAt(at(60));
    }

    @Test
    void aClockThatGoesBackDoesNotTakeTheLedgerWithIt() {
        given().after(100)
                .and(grant("pay", 10))
                .withTheTimerStuckFor(Duration.ofSeconds(-50))
                .when(charge("job", 1))
                .expect(EntryView::recordedAt, at(100));
    }

    @Test
    void aPromotionThatExpiresUnderAHoldIsCapturedForfeitedAndReissued() {
        AccountFixture account = given(grant("promo", 50, at(60)), grant("paid", 100), authorize("job", 40));
        account.whenSecondsPass(60)
                .expectBalance(100, 40)
                .expect(entry -> entry.balance().expired(), 10L);
        account.when(capture("job", 25)).expect(EntryView::forfeited, 15L).expectBalance(100, 0);
        account.when(refund("job", "ok")).expectBalance(125, 0);
    }

    @Test
    void holdsWithOneDeadlineAllExpireOldestFirst() {
        given(grant("pay", 10), authorize("older", 3, 60), authorize("newer", 4, 60))
                .whenSecondsPass(60)
                .expectEntries(RESERVATION_EXPIRED, RESERVATION_EXPIRED)
                .expect(EntryView::operationId, "newer")
                .expectBalance(10, 0);
    }

    @Test
    void expireAnswersWithWhatItRecorded() {
        given(grant("pay", 10, at(60)), authorize("job", 4, 30))
                .withTheTimerStuckFor(Duration.ofSeconds(60))
                .when(expire())
                .expectExpired(RESERVATION_EXPIRED, GRANT_EXPIRED);
    }

    @Test
    void aHoldReadsAsExpiredFromItsDeadlineUnlessItHasEnded() {
        AccountFixture account = given(grant("pay", 10));

        account.when(authorize("job", 7, 60))
                .expect(entry -> entry.operation().statusAt(at(59)), OperationStatus.HELD)
                .expect(entry -> entry.operation().statusAt(at(60)), OperationStatus.EXPIRED);
        account.when(capture("job")).expect(entry -> entry.operation().statusAt(at(60)), OperationStatus.CAPTURED);
    }
}
