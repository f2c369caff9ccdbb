package creditledger.command.account;

import static creditledger.api.event.EntryType.CHARGED;
import static creditledger.api.event.EntryType.DEBT_REPAID;
import static creditledger.api.event.EntryType.GRANTED;
import static creditledger.api.event.EntryType.GRANT_EXPIRED;
import static creditledger.api.event.EntryType.GRANT_STARTED;
import static creditledger.sample.Sample.START;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.chargeback;
import static creditledger.sample.Sample.creditLimit;
import static creditledger.sample.Sample.expire;
import static creditledger.sample.Sample.extendGrant;
import static creditledger.sample.Sample.revoke;
import static creditledger.sample.Sample.scheduledGrant;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScheduledGrantRulesTest {

    @Test
    void aGrantThatStartsLaterIsGrantedButNotAvailable() {
        given().when(scheduledGrant("g", 10, at(60), null))
                .expectEntries(GRANTED)
                .expectBalance(0, 0)
                .expect(
                        entry -> List.of(
                                entry.balance().granted(), entry.balance().scheduled()),
                        List.of(10L, 10L))
                .expect(EntryView::nextExpiry, null)
                .expectDeadlineAt(at(60));
        given(scheduledGrant("g", 10, at(60), null))
                .when(charge("job", 1))
                .expectDeclined(Refusal.INSUFFICIENT_CREDITS);
    }

    @Test
    void itStartsByItselfOrBeforeTheNextCommand() {
        given(scheduledGrant("g", 10, at(60), at(90)))
                .whenSecondsPass(60)
                .expectEntries(GRANT_STARTED)
                .expectBalance(10, 0)
                .expect(EntryView::amount, 10L)
                .expectDeadlineAt(at(90));
        given(scheduledGrant("g", 10, at(60), null))
                .withTheTimerStuckFor(Duration.ofSeconds(60))
                .when(charge("job", 4))
                .expectEntries(GRANT_STARTED, CHARGED)
                .expectBalance(6, 0);
    }

    @Test
    void aStartThatHasPassedMakesAnOrdinaryGrant() {
        given().when(scheduledGrant("g", 10, START, null))
                .expectEntries(GRANTED)
                .expectBalance(10, 0)
                .expectNoDeadline();
    }

    @Test
    void scheduledCreditsCountAsFreeWhenTakenBack() {
        given(scheduledGrant("g", 10, at(60), null))
                .when(revoke("g"))
                .expect(EntryView::amount, 10L)
                .expect(entry -> entry.balance().scheduled(), 0L)
                .expectNoDeadline();
        given(scheduledGrant("g", 10, at(60), null), revoke("g", 3), chargeback("g", 2))
                .whenSecondsPass(60)
                .expectBalance(5, 0)
                .expectDebt(0);
    }

    @Test
    void itsExpiryCannotBeMovedToItsStartOrBefore() {
        given(scheduledGrant("g", 10, at(60), at(90)))
                .when(extendGrant("g", at(60)))
                .expectDeclined(Refusal.ALREADY_EXPIRED);
        given(scheduledGrant("g", 10, at(60), at(90)), extendGrant("g", at(61)))
                .whenSecondsPass(61)
                .expectEntries(GRANT_STARTED, GRANT_EXPIRED);
    }

    @Test
    void itRepaysADebtOnlyOnceItStartsHoweverLateThatIsRecorded() {
        given(creditLimit(5), charge("job", 4))
                .when(scheduledGrant("g", 10, at(60), at(90)))
                .expectDebt(4);
        given(creditLimit(5), charge("job", 4), scheduledGrant("g", 10, at(60), at(90)))
                .withTheTimerStuckFor(Duration.ofHours(1))
                .when(expire())
                .expectEntries(GRANT_STARTED, DEBT_REPAID, GRANT_EXPIRED)
                .expect(EntryView::amount, 6L)
                .expectDebt(0);
    }
}
