package creditledger.command.account;

import static creditledger.api.command.EndAllowance.When.NOW;
import static creditledger.api.command.EndAllowance.When.PERIOD_END;
import static creditledger.api.event.EntryType.ALLOWANCE_CHANGED;
import static creditledger.api.event.EntryType.ALLOWANCE_ENDED;
import static creditledger.api.event.EntryType.ALLOWANCE_EXPIRED;
import static creditledger.api.event.EntryType.ALLOWANCE_STARTED;
import static creditledger.api.event.EntryType.CHARGED;
import static creditledger.api.event.EntryType.GRANTED;
import static creditledger.api.event.EntryType.GRANT_EXPIRED;
import static creditledger.api.event.EntryType.GRANT_STARTED;
import static creditledger.api.event.EntryType.REVOKED;
import static creditledger.api.value.Allowance.Period.DAY;
import static creditledger.api.value.Allowance.Period.MONTH;
import static creditledger.api.value.Allowance.Period.YEAR;
import static creditledger.sample.Sample.allowance;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.changeAllowance;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.creditLimit;
import static creditledger.sample.Sample.endAllowance;
import static creditledger.sample.Sample.expire;
import static creditledger.sample.Sample.extendGrant;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.revoke;
import static creditledger.testkit.AccountFixture.given;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.StartAllowance;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Grant;
import creditledger.api.value.Limits;
import creditledger.api.value.NextExpiry;
import creditledger.testkit.AccountFixture;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AllowanceRulesTest {
    private static final Instant FEBRUARY = Instant.parse("2030-02-01T00:00:00Z");
    private static final String FIRST = "_allowance.plan.1";
    private static final String SECOND = "_allowance.plan.2";

    private static StartAllowance monthly(long amount, long cap) {
        return allowance("plan", amount, MONTH).rollingOver(cap).start();
    }

    private static List<Grant> grantsIn(AccountFixture account, EntryType type) {
        return account.entries().stream()
                .map(Entry::event)
                .filter(event -> event.type() == type)
                .map(AccountEvent::grant)
                .toList();
    }

    @Test
    void startingGrantsTheFirstPeriodAtOnce() {
        given().when(monthly(100, 0))
                .expectEntries(ALLOWANCE_STARTED, GRANTED)
                .expectAllocations(part(FIRST, 100))
                .expect(EntryView::expiresAt, FEBRUARY)
                .expectDeadlineAt(FEBRUARY);
    }

    @Test
    void aCommandSeesTheOldPeriodOrTheNewEvenIfTheTimerHasNotRun() {
        given(monthly(100, 0))
                .withTheTimerStuckFor(Duration.ofDays(31).minusMillis(1))
                .when(charge("job", 100))
                .expectEntries(CHARGED)
                .expectAllocations(part(FIRST, 100));
        given(monthly(100, 0))
                .withTheTimerStuckFor(Duration.ofDays(31))
                .when(charge("job", 100))
                .expectEntries(GRANT_EXPIRED, GRANTED, CHARGED)
                .expectAllocations(part(SECOND, 100))
                .expectBalance(0, 0);
    }

    @Test
    void aShortMonthShiftsNoLaterOne() {
        AccountFixture account = given(allowance("plan", 100, MONTH)
                        .startingAt(Instant.parse("2030-01-31T09:30:00Z"))
                        .start())
                .afterMonths(4);
        assertThat(grantsIn(account, GRANTED))
                .extracting(grant -> grant.startsAt().toString())
                .containsExactly(
                        "2030-01-31T09:30:00Z", "2030-02-28T09:30:00Z", "2030-03-31T09:30:00Z", "2030-04-30T09:30:00Z");
    }

    @Test
    void dailyPeriodsStartAtEachLocalMidnightOverBothClockChanges() {
        ZoneId zone = ZoneId.of("America/New_York");
        LocalDate first = LocalDate.parse("2030-03-01");
        AccountFixture account = given(allowance("plan", 1, DAY)
                        .inZone(zone.getId())
                        .startingAt(first.atStartOfDay(zone).toInstant())
                        .start())
                .afterMonths(11);
        assertThat(grantsIn(account, GRANTED))
                .extracting(Grant::startsAt)
                .containsExactlyElementsOf(first.datesUntil(LocalDate.parse("2030-12-01"))
                        .map(day -> day.atStartOfDay(zone).toInstant())
                        .toList());
    }

    @Test
    void aStartInThePastOnlySetsTheCalendar() {
        given().when(allowance("plan", 100, MONTH)
                        .startingAt(Instant.parse("2019-05-15T00:00:00Z"))
                        .start())
                .expectEntries(ALLOWANCE_STARTED, GRANTED)
                .expectAllocations(part(FIRST, 100))
                .expect(EntryView::expiresAt, Instant.parse("2030-01-15T00:00:00Z"));
    }

    @Test
    void afterAnOutageEachPeriodIsGrantedOnceAndTheBalanceIsAsItWouldHaveBeen() {
        AccountFixture onTime = given(monthly(100, 150), authorize("job", 30)).afterMonths(3);
        given(monthly(100, 150), authorize("job", 30))
                .withTheTimerStuckFor(Duration.ofDays(90))
                .when(expire())
                .expectEntries(onTime.entries().stream()
                        .skip(3)
                        .map(entry -> entry.event().type())
                        .toArray(EntryType[]::new))
                .expectBalance(250, 0)
                .expect(entry -> entry.balance().granted(), 400L);
    }

    @Test
    void anAllowanceSoldWholeIsScheduledAtOnceAndItsPeriodsSumToThePrice() {
        AccountFixture account = given();
        account.when(allowance("plan", 100, MONTH)
                        .forPeriods(12)
                        .priced(10_001, "USD")
                        .start())
                .expectEntries(ALLOWANCE_STARTED, GRANT_STARTED)
                .expectBalance(100, 0)
                .expect(
                        entry -> List.of(
                                entry.balance().granted(), entry.balance().scheduled()),
                        List.of(1_200L, 1_100L));
        account.whenMonthsPass(14)
                .expect(EntryView::type, ALLOWANCE_EXPIRED)
                .expect(entry -> entry.balance().expired(), 1_200L)
                .expectNoDeadline();
        assertThat(grantsIn(account, GRANT_STARTED))
                .extracting(grant -> grant.price().amount())
                .containsExactly(833L, 833L, 834L, 833L, 834L, 833L, 833L, 834L, 833L, 834L, 833L, 834L);
    }

    @Test
    void anAllowanceSoldWholeNeedsItsFirstPeriodStillAheadAndCannotChange() {
        given().when(allowance("plan", 100, DAY)
                        .forPeriods(3)
                        .startingAt(at(-86_400))
                        .start())
                .expectDeclined(Refusal.ALREADY_EXPIRED);
        given(allowance("plan", 100, DAY).forPeriods(3).start())
                .when(changeAllowance("plan", 5, null))
                .expectRefused(Refusal.INVALID_REQUEST);
    }

    @Test
    void aSoldPeriodThatWasRevokedBringsNothingAndTheNextGoesOn() {
        AccountFixture account =
                given(allowance("plan", 100, MONTH).forPeriods(3).start(), revoke(SECOND));
        account.whenMonthsPass(1).expectEntries(GRANT_EXPIRED, GRANT_STARTED).expectBalance(0, 0);
        account.whenMonthsPass(1).expectEntries(GRANT_STARTED).expectBalance(100, 0);
    }

    @Test
    void aChangeCountsFromTheNextPeriod() {
        AccountFixture account = given(monthly(100, 10));
        account.when(changeAllowance("plan", 200, 500L))
                .expectEntries(ALLOWANCE_CHANGED)
                .expectBalance(100, 0);
        account.whenMonthsPass(1).expectBalance(210, 0);
        account.whenMonthsPass(1).expectBalance(410, 0);
    }

    @Test
    void endingAtThePeriodsEndKeepsTheCreditsUntilThenAndCarriesNone() {
        AccountFixture account = given(monthly(100, 500));
        account.when(endAllowance("plan", PERIOD_END))
                .expectEntries(ALLOWANCE_ENDED)
                .expect(EntryView::nextExpiry, new NextExpiry(FEBRUARY, 100));
        account.when(changeAllowance("plan", 5, null)).expectDeclined(Refusal.ALLOWANCE_ENDED);
        account.whenMonthsPass(3)
                .expectEntries(GRANT_EXPIRED, ALLOWANCE_EXPIRED)
                .expectBalance(0, 0)
                .expectNoDeadline();
        account.when(endAllowance("plan", NOW)).expectDeclined(Refusal.ALLOWANCE_ENDED);
    }

    @Test
    void endingNowExpiresWhatIsFreeAndRevokesWhatIsScheduled() {
        AccountFixture account =
                given(allowance("plan", 100, MONTH).forPeriods(3).start(), authorize("job", 30));
        account.when(endAllowance("plan", NOW))
                .expectEntries(ALLOWANCE_ENDED, GRANT_EXPIRED, REVOKED, REVOKED, ALLOWANCE_EXPIRED)
                .expectBalance(0, 30)
                .expect(entry -> entry.balance().revoked(), 200L);
        account.when(capture("job", 10)).expect(EntryView::forfeited, 20L).expectBalance(0, 0);
    }

    @Test
    void aRefundAfterAnEarlyEndIsReissuedEvenIfTheGrantWasUsedUp() {
        given(monthly(100, 0), charge("job", 100), endAllowance("plan", NOW))
                .when(refund("job", "ok"))
                .expectAllocations(part("_refund.7", 100));
    }

    @Test
    void anAllowanceThatHasNotStartedEndsAtOnce() {
        given(allowance("plan", 100, MONTH).startingAt(FEBRUARY).start())
                .when(endAllowance("plan", PERIOD_END))
                .expectEntries(ALLOWANCE_ENDED, ALLOWANCE_EXPIRED)
                .expectNoDeadline();
    }

    @Test
    void anIdIsUsedOnceAndAnUnknownOneIsNotFound() {
        given(monthly(100, 0), endAllowance("plan", NOW))
                .when(monthly(100, 0))
                .expectDeclined(Refusal.OPERATION_EXISTS);
        given(monthly(100, 0)).when(endAllowance("other", NOW)).expectRefused(Refusal.ALLOWANCE_NOT_FOUND);
    }

    @Test
    void anAccountHasAtMostAHundredLiveAllowances() {
        AccountFixture account = given(IntStream.range(0, 100)
                .mapToObj(i -> allowance("plan-" + i, 1, YEAR).start())
                .toArray(StartAllowance[]::new));
        account.when(monthly(1, 0)).expectDeclined(Refusal.LIMIT_EXCEEDED);
        account.and(endAllowance("plan-7", NOW)).when(monthly(1, 0)).expectBalance(100, 0);
    }

    @Test
    void anAllowancesGrantCannotBeExtended() {
        given(monthly(100, 0)).when(extendGrant(FIRST, null)).expectRefused(Refusal.INVALID_REQUEST);
    }

    @Test
    void aRenewalRepaysDebt() {
        given(monthly(100, 0), creditLimit(50), charge("job", 130))
                .whenMonthsPass(1)
                .expectEntries(GRANTED)
                .expectBalance(70, 0)
                .expectDebt(0);
    }

    @Test
    void anAllowanceEndsRatherThanTakeATotalPastTheLargestAmount() {
        given(monthly(Limits.MAX_AMOUNT, 0))
                .whenMonthsPass(1)
                .expectEntries(GRANT_EXPIRED, ALLOWANCE_EXPIRED)
                .expectNoDeadline();
    }
}
