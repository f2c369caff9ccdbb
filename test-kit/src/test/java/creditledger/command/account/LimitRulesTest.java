package creditledger.command.account;

import static creditledger.api.event.EntryType.CHARGED;
import static creditledger.api.event.EntryType.EXTENDED;
import static creditledger.api.event.EntryType.LIMIT_SET;
import static creditledger.api.event.EntryType.RESERVED;
import static creditledger.api.value.SpendingLimit.Window.DAY;
import static creditledger.api.value.SpendingLimit.Window.HOUR;
import static creditledger.api.value.SpendingLimit.Window.MONTH;
import static creditledger.api.value.SpendingLimit.Window.WEEK;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.START;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.capturePart;
import static creditledger.sample.Sample.captureUpTo;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.chargeUpTo;
import static creditledger.sample.Sample.creditLimit;
import static creditledger.sample.Sample.extend;
import static creditledger.sample.Sample.freeze;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.labelled;
import static creditledger.sample.Sample.limit;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static creditledger.sample.Sample.removeLimit;
import static creditledger.sample.Sample.report;
import static creditledger.sample.Sample.where;
import static creditledger.testkit.AccountFixture.given;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.CloseBudget;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.OpenBudget;
import creditledger.api.command.SetLimit;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.LimitReached;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Outcome;
import creditledger.api.value.SpendingLimit;
import creditledger.command.account.state.LiveLimits.LiveLimit;
import creditledger.testkit.AccountFixture;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitRulesTest {
    private static final Instant TOMORROW = at(86_400);

    private static AccountFixture cappedAt(long amount) {
        return given(grant("g", 1_000), limit("cap", amount, DAY));
    }

    private static KeyedCommand by(String member, KeyedCommand.Labelled command) {
        return labelled(command, "member", member);
    }

    /** What a charge that is too large is told is left. */
    private static void assertLeft(AccountFixture account, long remaining) {
        account.when(charge("probe", 500))
                .expectDeclined(Refusal.LIMIT_REACHED)
                .expect(entry -> entry.limitReached().remaining(), remaining);
    }

    @Test
    void aDrawThatWouldPassALimitIsDeclinedAndCountsNowhere() {
        AccountFixture account = cappedAt(50).and(limit("wide", 60, MONTH), charge("a", 30));
        account.when(authorize("b", 35))
                .expectDeclined(Refusal.LIMIT_REACHED)
                .expect(EntryView::limitReached, new LimitReached("cap", 20, TOMORROW));
        account.when(authorize("b", 20)).expectEntries(RESERVED);
        account.when(extend("b", 1, null)).expectDeclined(Refusal.LIMIT_REACHED);
        account.when(extend("b", 0, 60)).expectEntries(EXTENDED);
    }

    @Test
    void onlyDrawsAfterItWasSetAndInItsWindowCount() {
        AccountFixture account = given(grant("g", 1_000), charge("before", 70), limit("cap", 50, DAY), charge("a", 10));
        assertLeft(account, 40);
        assertLeft(account.until(TOMORROW), 50);
    }

    @Test
    void whatIsReleasedOrRefundedInTheSameWindowStopsCounting() {
        AccountFixture account = cappedAt(50)
                .and(authorize("a", 30), capture("a", 20), authorize("b", 5, 10))
                .after(10);
        assertLeft(account, 30);
        assertLeft(account.and(refund("a", 8, "ok")), 38);
    }

    @Test
    void whatWasDrawnEarlierMakesNoRoomWhenItComesBack() {
        AccountFixture account = given(
                        grant("g", 1_000), authorize("before", 9, 200_000), limit("cap", 50, DAY), charge("old", 40))
                .until(TOMORROW);
        assertLeft(account.and(charge("new", 30), refund("old", "ok"), release("before")), 20);
    }

    @Test
    void aHoldThatSpansWindowsGivesBackOnlyWhatThisWindowCounted() {
        AccountFixture account = cappedAt(50)
                .and(authorize("job", 40, 200_000))
                .until(TOMORROW)
                .and(extend("job", 30, null), capturePart("job", 45));
        assertLeft(account.and(refund("job", 10, "ok")), 25);
        assertLeft(account.and(release("job")), 50);
    }

    @Test
    void anotherAmountKeepsTheCountAndAnyOtherChangeStartsItAgain() {
        AccountFixture account = cappedAt(50).and(charge("a", 30));
        assertLeft(account.and(limit("cap", 20, DAY)), 0);
        assertLeft(account.and(limit("cap", 45, DAY)), 15);
        assertLeft(account.and(limit("cap", 45, WEEK), charge("b", 5), refund("a", "ok")), 40);
        account.and(removeLimit("cap")).when(charge("c", 500)).expectEntries(CHARGED);
        account.when(removeLimit("cap")).expectRefused(Refusal.LIMIT_NOT_FOUND);
    }

    @Test
    void eachValueOfALabelHasItsOwnCountAndTheUnlabelledShareOne() {
        AccountFixture account = given(
                grant("g", 1_000),
                limit("seat", 45, MONTH, null, "member"),
                by("ann", charge("a", 40)),
                charge("b", 5));
        account.when(by("ann", charge("c", 10))).expectDeclined(Refusal.LIMIT_REACHED);
        account.when(by("bo", charge("c", 45))).expectEntries(CHARGED);
        assertLeft(account, 40);
    }

    @Test
    void aLimitCountsOnlyTheOperationsThatItPicks() {
        AccountFixture account = given(grant("g", 1_000), limit("off", 0, HOUR, where("member", "ann"), null));
        account.when(by("bo", charge("a", 10))).expectEntries(CHARGED).expect(EntryView::counts, List.of());
        account.when(by("ann", charge("b", 1))).expectDeclined(Refusal.LIMIT_REACHED);
    }

    @Test
    void anOverageStopsAtALimit() {
        cappedAt(50)
                .and(authorize("job", 30))
                .when(captureUpTo("job", 70))
                .expect(EntryView::amount, 50L)
                .expect(EntryView::shortfall, 20L);
        cappedAt(50).when(chargeUpTo("job", 70)).expect(EntryView::shortfall, 20L);
        cappedAt(50)
                .and(authorize("job", 30, 10))
                .after(10)
                .when(report("job", Outcome.COMPLETED, 70L))
                .expect(EntryView::shortfall, 20L);
    }

    @Test
    void aFreezeComesBeforeFundsAndFundsBeforeALimit() {
        cappedAt(50).and(freeze()).when(charge("job", 2_000)).expectDeclined(Refusal.ACCOUNT_FROZEN);
        cappedAt(50)
                .when(charge("job", 2_000))
                .expectDeclined(Refusal.INSUFFICIENT_CREDITS)
                .expect(EntryView::drawable, 50L);
    }

    @Test
    void borrowingCountsAndRepayingDoesNot() {
        assertLeft(given(creditLimit(100), limit("cap", 50, DAY), charge("a", 30), grant("g", 1_000)), 20);
    }

    @Test
    void anAccountHasLimitsOrAnOpenBudget() {
        cappedAt(50)
                .when(new OpenBudget(ACCOUNT, newKey(), "trip", "eu", 1, 0))
                .expectDeclined(Refusal.LIMITS_AND_BUDGETS);
        AccountFixture account = given(
                grant("g", 10),
                new OpenBudget(ACCOUNT, newKey(), "trip", "eu", 1, 0),
                new CloseBudget(ACCOUNT, newKey(), "trip", false));
        account.when(limit("cap", 5, DAY)).expectDeclined(Refusal.LIMITS_AND_BUDGETS);
        account.and(new CloseBudget(ACCOUNT, newKey(), "trip", true))
                .when(limit("cap", 5, DAY))
                .expectEntries(LIMIT_SET);
    }

    @Test
    void anAccountHasAtMostAHundredLimits() {
        AccountFixture account = given(
                IntStream.range(0, 100).mapToObj(i -> limit("cap-" + i, 1, DAY)).toArray(SetLimit[]::new));
        account.when(limit("more", 1, DAY)).expectDeclined(Refusal.LIMIT_EXCEEDED);
        account.when(limit("cap-7", 2, WEEK)).expectEntries(LIMIT_SET);
    }

    @Test
    void valuesPastTenThousandShareACount() {
        Map<String, Long> used = IntStream.range(0, 10_000).boxed().collect(Collectors.toMap(i -> "m" + i, i -> 3L));
        LiveLimit full = new LiveLimit(new SpendingLimit("seat", 1, 9, DAY, "UTC", null, "member"), TOMORROW, used);
        assertThat(full.countFor(Map.of("member", "m7"), START).used()).isEqualTo(3);
        assertThat(full.countFor(Map.of("member", "late"), START).value()).isNull();
        assertThat(full.countFor(Map.of("member", "late"), TOMORROW).value()).isEqualTo("late");
    }

    @ParameterizedTest
    @CsvSource({
        "HOUR, Asia/Kathmandu, 2030-01-01T00:00:00Z, 2030-01-01T00:15:00Z",
        "HOUR, America/New_York, 2030-11-03T05:30:00Z, 2030-11-03T06:00:00Z",
        "DAY, America/New_York, 2030-03-10T05:00:00Z, 2030-03-11T04:00:00Z",
        "WEEK, UTC, 2030-01-07T00:00:00Z, 2030-01-14T00:00:00Z",
        "MONTH, Europe/Berlin, 2030-01-31T23:00:00Z, 2030-02-28T23:00:00Z"
    })
    void aWindowFollowsTheCalendarOfItsZone(SpendingLimit.Window every, String zone, Instant time, Instant reset) {
        assertThat(new SpendingLimit("cap", 1, 1, every, zone, null, null).resetAfter(time))
                .isEqualTo(reset);
    }
}
