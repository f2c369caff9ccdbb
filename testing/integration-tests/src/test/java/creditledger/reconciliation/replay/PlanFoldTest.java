package creditledger.reconciliation.replay;

import static creditledger.api.command.EndAllowance.When.NOW;
import static creditledger.api.command.EndAllowance.When.PERIOD_END;
import static creditledger.api.event.EntryType.ALLOWANCE_CHANGED;
import static creditledger.api.event.EntryType.ALLOWANCE_ENDED;
import static creditledger.api.event.EntryType.ALLOWANCE_EXPIRED;
import static creditledger.api.event.EntryType.ALLOWANCE_STARTED;
import static creditledger.api.event.EntryType.GRANTED;
import static creditledger.api.event.EntryType.GRANT_EXPIRED;
import static creditledger.api.event.EntryType.GRANT_EXTENDED;
import static creditledger.api.event.EntryType.GRANT_STARTED;
import static creditledger.api.event.EntryType.RELEASED;
import static creditledger.api.event.EntryType.REVOKED;
import static creditledger.api.value.Allowance.Period.DAY;
import static creditledger.api.value.Allowance.Period.MONTH;
import static creditledger.sample.Sample.START;
import static creditledger.sample.Sample.allowance;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.changeAllowance;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.creditLimit;
import static creditledger.sample.Sample.endAllowance;
import static creditledger.sample.Sample.expire;
import static creditledger.sample.Sample.freeze;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.release;
import static creditledger.sample.Sample.scheduledGrant;
import static creditledger.testkit.AccountFixture.given;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.entry.Entry;
import creditledger.api.value.Allowance;
import creditledger.api.value.Balance;
import creditledger.api.value.NextExpiry;
import creditledger.testkit.AccountFixture;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** What the fold refuses of scheduled grants, allowances and rollover. */
class PlanFoldTest {
    private static final long A_DAY = 86_400;
    private static final String AGAINST_THE_CAP = "carries over other credits than the cap allows";
    private static final String OFF_THE_CALENDAR = "grants a period that is not on its allowance's calendar";
    private static final String OTHER_TERMS = "grants a period on other terms than its allowance's";
    private static final String WRONG_START = "frees or schedules credits against their grant's start";

    private static AccountFixture daily(long cap) {
        return given(
                allowance("plan", 100, DAY).rollingOver(cap).priced(900, "EUR").start());
    }

    @Test
    void aScheduledGrantIsFreedWholeAndNotBeforeItsStart() {
        Forgery history =
                Forgery.of(given(scheduledGrant("pay", 10, at(60), null)).after(60));

        assertThat(history.replacing(GRANTED, ",'scheduled':true", "").fault()).isEqualTo(WRONG_START);
        assertThat(history.recordedAt(GRANT_STARTED, at(59)).fault()).isEqualTo(WRONG_START);
        assertThat(history.replacing(GRANT_STARTED, "10]", "9]").fault()).isEqualTo(WRONG_START);
    }

    @Test
    void theScheduledAndRestrictedTotalsAreNotTrusted() {
        Forgery history = Forgery.of(given(grant("pay", 10)));

        for (int total : new int[] {Balance.TOTALS - 2, Balance.TOTALS - 1}) {
            assertThat(history.faultWith(entry -> {
                        long[] totals = entry.balance().toArray();
                        totals[total]++;
                        return restated(entry, Balance.of(totals), entry.nextExpiry());
                    }))
                    .isEqualTo("states a balance that its history does not give");
        }
    }

    @Test
    void theNextExpiryLeavesOutWhatWouldCarry() {
        assertThat(Forgery.of(daily(30))
                        .faultWith(entry -> restated(entry, entry.balance(), new NextExpiry(at(A_DAY), 100))))
                .isEqualTo("states a next expiry that its history does not give");
    }

    @Test
    void aPeriodIsGrantedOnItsAllowancesTermsWithNoGapOrOverlap() {
        Forgery history = Forgery.of(daily(0).after(A_DAY));

        assertThat(history.replacing(GRANTED, "'amount':100", "'amount':101").fault())
                .isEqualTo(OTHER_TERMS);
        assertThat(history.replacing(GRANTED, "'amount':900", "'amount':0").fault())
                .isEqualTo(OTHER_TERMS);
        assertThat(history.replacing(GRANTED, at(A_DAY), at(A_DAY - 1)).fault()).isEqualTo(OTHER_TERMS);
        assertThat(history.replacing(GRANTED, at(2 * A_DAY), at(2 * A_DAY + 1)).fault())
                .isEqualTo(OFF_THE_CALENDAR);
        assertThat(history.replacing(GRANTED, at(2 * A_DAY), at(3 * A_DAY)).fault())
                .isEqualTo(OFF_THE_CALENDAR);
        assertThat(Forgery.of(daily(0))
                        .replacing(GRANTED, at(A_DAY), at(2 * A_DAY))
                        .fault())
                .isEqualTo(OFF_THE_CALENDAR);
    }

    @Test
    void aPeriodIsNeitherSkippedNorLeftOutNorEndedEarly() {
        Forgery history = Forgery.of(daily(0).after(A_DAY).and(freeze()));

        assertThat(history.replacing(GRANTED, "plan.2", "plan.3").fault()).isEqualTo("grants a period that is not due");
        assertThat(history.replacing(GRANTED, "plan.2", "other.1").fault())
                .isEqualTo("names an allowance that is not live");
        assertThat(history.without(GRANTED).fault()).isEqualTo("comes after a period's end that was not recorded");
        assertThat(history.recordedAt(GRANT_EXPIRED, at(A_DAY - 1)).fault()).isEqualTo("ends a period early");
    }

    @Test
    void aBoundaryThatAZonesOlderRulesPutAnHourOffIsAccepted() {
        Instant midnight = Instant.parse("2030-03-01T05:00:00Z");
        Instant end = Instant.parse("2030-04-01T04:00:00Z");
        Forgery history = Forgery.of(given(allowance("plan", 100, MONTH)
                        .inZone("America/New_York")
                        .startingAt(midnight)
                        .start())
                .until(midnight));

        assertThat(history.replacing(GRANTED, end, end.plusSeconds(3_600)).fault())
                .isNull();
        assertThat(history.replacing(GRANTED, end, end.minusSeconds(3_600)).fault())
                .isNull();
        assertThat(history.replacing(GRANTED, end, end.plusSeconds(A_DAY)).fault())
                .isEqualTo(OFF_THE_CALENDAR);
    }

    @Test
    void soIsOneCountedFromAStartThatTheOlderRulesPutOnAnotherDate() {
        Instant lateInFebruary = Instant.parse("2030-03-01T04:00:00Z");
        Allowance terms = given(allowance("plan", 100, MONTH)
                        .inZone("America/New_York")
                        .startingAt(lateInFebruary)
                        .start())
                .entries()
                .get(0)
                .event()
                .allowance();
        Boundaries calendar = new Boundaries(terms.timeZone());

        assertThat(calendar.isPeriod(terms, lateInFebruary, Instant.parse("2030-03-29T03:00:00Z")))
                .isTrue();
        assertThat(calendar.isPeriod(terms, lateInFebruary, Instant.parse("2030-04-01T04:00:00Z")))
                .isTrue();
        assertThat(calendar.isPeriod(terms, lateInFebruary, Instant.parse("2030-03-30T04:00:00Z")))
                .isFalse();
    }

    @Test
    void anAllowanceSoldWholeHasAllItsPeriodsOnTheCalendar() {
        Forgery history = Forgery.of(given(allowance("plan", 100, DAY)
                        .forPeriods(3)
                        .priced(1_001, "EUR")
                        .start())
                .after(3 * A_DAY));

        assertThat(history.replacing(ALLOWANCE_STARTED, at(2 * A_DAY), at(2 * A_DAY + 1))
                        .fault())
                .isEqualTo(OFF_THE_CALENDAR);
        assertThat(history.replacing(ALLOWANCE_STARTED, "'periods':3", "'periods':4")
                        .replacing(ALLOWANCE_STARTED, "1001", "0")
                        .fault())
                .isEqualTo("sells other periods than its allowance has");
    }

    @Test
    void aRenewalCarriesExactlyWhatTheCapAllows() {
        Forgery history = Forgery.of(daily(30).after(A_DAY));

        assertThat(history.replacing(GRANT_EXPIRED, "70]", "69]")
                        .replacing(GRANT_EXTENDED, "30]", "31]")
                        .fault())
                .isEqualTo(AGAINST_THE_CAP);
        assertThat(history.replacing(GRANT_EXPIRED, "70]", "71]")
                        .replacing(GRANT_EXTENDED, "30]", "29]")
                        .fault())
                .isEqualTo(AGAINST_THE_CAP);
        assertThat(history.replacing(GRANT_EXTENDED, "30]", "29]").fault()).isEqualTo(AGAINST_THE_CAP);
        assertThat(history.replacing(GRANT_EXTENDED, at(2 * A_DAY), at(9 * A_DAY))
                        .fault())
                .isEqualTo("leaves carried or held credits without the new period's end");
        assertThat(history.without(GRANT_EXTENDED).fault())
                .isEqualTo("leaves carried or held credits without the new period's end");
    }

    @Test
    void heldCreditsCarryOnlyIntoTheRoomThatIsLeft() {
        Forgery history = Forgery.of(
                daily(30).and(authorize("job", 80, 200_000)).after(A_DAY).and(release("job")));
        String lost = ",['expire','_allowance.plan.1',70]";
        String carried = ",['carry','_allowance.plan.1',10]";

        assertThat(history.replacing(RELEASED, "70]", "69]")
                        .replacing(RELEASED, "10]", "11]")
                        .fault())
                .isEqualTo(AGAINST_THE_CAP);
        assertThat(history.replacing(RELEASED, "70]", "80]")
                        .replacing(RELEASED, carried, "")
                        .fault())
                .isEqualTo(AGAINST_THE_CAP);
        assertThat(history.replacing(RELEASED, lost, "").fault()).isEqualTo(AGAINST_THE_CAP);
    }

    @Test
    void anOrdinaryGrantsCreditsDoNotCarry() {
        Forgery history = Forgery.of(given(grant("pay", 10), authorize("job", 4), release("job")));

        assertThat(history.replacing(RELEASED, "4]]", "4],['carry','pay',4]]").fault())
                .isEqualTo("carries credits that cannot carry");
    }

    @Test
    void anAllowanceKeepsItsOtherTermsAndEndsOnlyWhenItWasToldTo() {
        Forgery history = Forgery.of(daily(0).and(changeAllowance("plan", 200, null), endAllowance("plan", PERIOD_END))
                .after(A_DAY));

        assertThat(history.replacing(ALLOWANCE_CHANGED, "'day'", "'week'").fault())
                .isEqualTo("changes an allowance's terms");
        assertThat(history.replacing(ALLOWANCE_ENDED, at(A_DAY), at(5)).fault())
                .isEqualTo("changes an allowance's terms");
        assertThat(history.without(ALLOWANCE_ENDED).fault()).isEqualTo("ends an allowance that should renew");
        assertThat(history.replacing(ALLOWANCE_EXPIRED, at(A_DAY), START.plusSeconds(1))
                        .fault())
                .isEqualTo("ends an allowance that should renew");
    }

    @Test
    void anAllowanceThatEndsLeavesNoCreditsFreeOrScheduled() {
        Forgery history =
                Forgery.of(given(allowance("plan", 100, DAY).forPeriods(2).start())
                        .after(5)
                        .and(endAllowance("plan", NOW)));

        assertThat(history.without(GRANT_EXPIRED).fault()).isEqualTo("ends an allowance and leaves credits in it");
        assertThat(history.without(REVOKED).fault()).isEqualTo("ends an allowance and leaves credits in it");
        assertThat(history.replacing(GRANT_EXPIRED, at(5), at(4)).fault()).isEqualTo("changes a grant's terms");
    }

    @Test
    void periodsThatRepaidADebtDuringAnOutageAreJudgedAsOfTheirStarts() {
        AccountFixture account = given(
                        creditLimit(500),
                        charge("job", 450),
                        allowance("plan", 100, DAY).start(),
                        scheduledGrant("pay", 10, at(60), at(120)))
                .withTheTimerStuckFor(Duration.ofDays(3))
                .and(expire());

        assertThat(account.entries().get(account.entries().size() - 1).balance().debt())
                .isEqualTo(40);
        assertThat(Forgery.of(account).fault()).isNull();
    }

    private static Entry restated(Entry entry, Balance balance, NextExpiry next) {
        return new Entry(
                entry.account(),
                entry.sequence(),
                entry.recordedAt(),
                entry.origin(),
                entry.event(),
                balance,
                next,
                "");
    }
}
