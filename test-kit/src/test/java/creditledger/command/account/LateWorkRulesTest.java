package creditledger.command.account;

import static creditledger.api.value.Outcome.COMPLETED;
import static creditledger.api.value.Outcome.FAILED;
import static creditledger.api.value.Outcome.STARTED;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capturePart;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.chargeUpTo;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static creditledger.sample.Sample.report;
import static creditledger.sample.Sample.reportCharge;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.Overage;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.command.RepairOperation;
import creditledger.api.command.ReportUsage;
import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.FindingKind;
import creditledger.api.value.OperationStatus;
import creditledger.testkit.AccountFixture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LateWorkRulesTest {

    @Test
    void aCompletionAfterAnEarlierFailureIsBilledInTheSameOperation() {
        given(grant("pay", 100), authorize("job", 10), report("job", FAILED, null, at(-60)))
                .when(report("job", COMPLETED, 7L, at(-30)))
                .expectEntries(EntryType.CHARGED)
                .expectBalance(93, 0)
                .expect(EntryView::occurredAt, at(-30))
                .expect(entry -> entry.operation().sequence(), 2L)
                .expect(entry -> entry.operation().status(), OperationStatus.CAPTURED)
                .expect(entry -> entry.operation().outcome(), COMPLETED);
    }

    @Test
    void anEarlierFailureThatArrivesLaterDoesNotUndoACompletion() {
        given(grant("pay", 100), authorize("job", 10), report("job", COMPLETED, 7L, at(-30)))
                .when(report("job", FAILED, null, at(-60)))
                .expectEntries(EntryType.OUTCOME)
                .expect(entry -> entry.operation().outcome(), COMPLETED)
                .expect(entry -> FindingKind.of(entry.operation()), null);
    }

    @Test
    void theLaterArrivalWinsATieAndAReportWithNoTimeCountsAsOfItsArrival() {
        AccountFixture account = given(grant("pay", 100), authorize("job", 10), report("job", COMPLETED, 7L, at(5)));

        account.when(report("job", FAILED, null))
                .expect(entry -> entry.operation().outcome(), COMPLETED);
        account.when(report("job", FAILED, null, at(5)))
                .expect(entry -> entry.operation().outcome(), FAILED);
        account.after(6)
                .when(report("job", COMPLETED, 7L))
                .expect(entry -> entry.operation().outcome(), COMPLETED);
        account.when(new ReportUsage(ACCOUNT, newKey(), "job", FAILED, null, null, false, at(1)))
                .expect(entry -> entry.operation().outcome(), COMPLETED);
    }

    @Test
    void aParkedFailureLosesATieWithTheChargedEventButNotWithAnEarlierParkedCompletion() {
        ReportUsage failed = new ReportUsage(ACCOUNT, newKey(), "job", FAILED, null, null, false, at(0));
        ReportUsage completed = new ReportUsage(ACCOUNT, newKey(), "job", COMPLETED, null, null, false, at(0));

        given(grant("pay", 100), reportCharge("job", 7))
                .when(failed)
                .expect(entry -> entry.operation().outcome(), COMPLETED);
        given(grant("pay", 100), charge("job", 7), completed)
                .when(failed)
                .expect(entry -> entry.operation().outcome(), FAILED);
    }

    @Test
    void aJobThatOutlivesItsHoldIsBilledOnceForWhatWasStillHeldOnTopOfItsEarlierCaptures() {
        AccountFixture account = given(grant("pay", 100), authorize("job", 10, 60), capturePart("job", 3))
                .after(60)
                .and(report("job", STARTED, null));

        account.when(report("job", COMPLETED, null))
                .expectAllocations(part("pay", 7))
                .expectBalance(90, 0);
        account.when(report("job", COMPLETED, null)).expectEntries(EntryType.OUTCOME);
        account.when(refund("job", "ok")).expectBalance(100, 0);
    }

    @Test
    void aLateCompletionTakesWhatItMayAndUsesUpTheIdEvenIfThatIsNothing() {
        AccountFixture account =
                given(grant("pay", 10), authorize("job", 10, 60)).after(60).and(charge("other", 10));

        account.when(report("job", COMPLETED, 8L))
                .expectEntries(EntryType.CHARGED)
                .expect(EntryView::shortfall, 8L)
                .expect(entry -> FindingKind.of(entry.operation()), null);
        account.and(grant("more", 10)).when(charge("job", 8)).expectDeclined(Refusal.OPERATION_EXISTS);
    }

    @Test
    void aCompletionAfterTheCallersOwnReleaseBillsNothingAndIsAFinding() {
        given(grant("pay", 100), authorize("job", 10), release("job"), report("job", FAILED, null, at(-60)))
                .when(report("job", COMPLETED, 7L))
                .expectEntries(EntryType.OUTCOME)
                .expectBalance(100, 0)
                .expect(entry -> FindingKind.of(entry.operation()), FindingKind.COMPLETED_BUT_UNBILLED);
    }

    @Test
    void theRepairOfAJobThatWasPartlyCapturedAndReleasedAddsToItsOperation() {
        given(
                        grant("pay", 100),
                        authorize("job", 10),
                        capturePart("job", 3),
                        release("job"),
                        report("job", COMPLETED, 5L))
                .when(new RepairOperation(ACCOUNT, newKey(), "job", 2, FindingKind.COMPLETED_BUT_UNBILLED, 5, "run"))
                .expectBalance(92, 0)
                .expect(entry -> entry.operation().captured(), 8L);
    }

    @Test
    void aCommandForAnEarlierAttemptLeavesTheLaterHoldStanding() {
        AccountFixture account = given(grant("pay", 100), authorize("j", 10), release("j"), authorize("j", 20));

        account.when(new ReleaseReservation(ACCOUNT, newKey(), "j", 2L)).expectDeclined(Refusal.RESERVATION_SUPERSEDED);
        account.when(new ExtendReservation(ACCOUNT, newKey(), "j", 1, null, 2L))
                .expectDeclined(Refusal.RESERVATION_SUPERSEDED);
        account.when(new CaptureCredits(ACCOUNT, newKey(), "j", null, true, Overage.REFUSE, 2L))
                .expectDeclined(Refusal.RESERVATION_SUPERSEDED);
        account.when(new ReportUsage(ACCOUNT, newKey(), "j", FAILED, null, 2L, false, null))
                .expectBalance(80, 20)
                .expect(EntryView::superseded, true)
                .expect(entry -> entry.operation().outcome(), null);
        account.when(new ExtendReservation(ACCOUNT, newKey(), "j", 1, null, 4L)).expectBalance(79, 21);
        account.when(new ReportUsage(ACCOUNT, newKey(), "j", COMPLETED, 7L, 2L, false, null))
                .expectBalance(93, 0);
    }

    @Test
    void aChargeWithOverageTakesWhatItMayAndUsesUpItsId() {
        AccountFixture account = given(grant("pay", 5));

        account.when(chargeUpTo("a", 8)).expectAllocations(part("pay", 5)).expect(EntryView::shortfall, 3L);
        account.when(chargeUpTo("b", 8)).expectEntries(EntryType.CHARGED).expect(EntryView::shortfall, 8L);
        account.when(chargeUpTo("b", 8)).expectDeclined(Refusal.OPERATION_EXISTS);
    }

    @Test
    void aReportedChargeOpensAnOperationCapturesAnOpenHoldOrIsOnlyRecorded() {
        AccountFixture account =
                given(grant("pay", 100), authorize("held", 10), authorize("given-up", 10), release("given-up"));

        account.when(reportCharge("new", 4))
                .expectEntries(EntryType.CHARGED)
                .expect(entry -> entry.operation().outcome(), COMPLETED);
        account.when(reportCharge("held", 6)).expectEntries(EntryType.CAPTURED).expectBalance(90, 0);
        account.when(reportCharge("new", 4)).expectEntries(EntryType.OUTCOME);
        account.when(reportCharge("given-up", 5))
                .expectEntries(EntryType.CHARGED)
                .expectBalance(85, 0);
    }

    @Test
    void oneJobsEventsGiveTheSameBillAndOutcomeInEveryOrderAndWithAnyRepeats() {
        Random random = new Random(16);
        for (int round = 0; round < 60; round++) {
            long cost = random.nextInt(130);
            int failedAt = random.nextBoolean() ? -60 : -10;
            List<Supplier<ReportUsage>> kinds = List.of(
                    () -> report("job", STARTED, null, at(-90)),
                    () -> report("job", FAILED, null, at(failedAt)),
                    () -> report("job", COMPLETED, cost, at(-30)));
            List<ReportUsage> events = new ArrayList<>();
            kinds.forEach(
                    kind -> Stream.generate(kind).limit(1 + random.nextInt(3)).forEach(events::add));
            Collections.shuffle(events, random);

            given(grant("pay", 100), authorize("job", 10))
                    .and(events.toArray(ReportUsage[]::new))
                    .when(report("job", STARTED, null))
                    .expectBalance(Math.max(0, 100 - cost), 0)
                    .expect(entry -> entry.operation().outcome(), failedAt < -30 ? COMPLETED : FAILED);
        }
    }
}
