package creditledger.command.account;

import static creditledger.api.value.FindingKind.CHARGED_BUT_FAILED;
import static creditledger.api.value.FindingKind.COMPLETED_BUT_UNBILLED;
import static creditledger.api.value.FindingKind.ORPHANED_CHARGE;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.report;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.command.RecordRepair;
import creditledger.api.command.RepairOperation;
import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Approval;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Outcome;
import creditledger.sample.Sample;
import creditledger.testkit.AccountFixture;
import org.junit.jupiter.api.Test;

class RepairRulesTest {
    @Test
    void aFailedJobGetsBackWhatIsLeftAtThatMoment() {
        given(grant("pay", 10), charge("job", 7), report("job", Outcome.FAILED, null), refund("job", 2, "by-hand"))
                .when(repair(CHARGED_BUT_FAILED, 7))
                .expectEntries(EntryType.REFUNDED)
                .expectAllocations(part("pay", 5))
                .expect(EntryView::approval, new Approval("_reconciliation.run", "test"))
                .expectBalance(10, 0);
    }

    @Test
    void aJobThatWasRefundedMeanwhileIsLeftAlone() {
        given(grant("pay", 10), charge("job", 7), report("job", Outcome.FAILED, null), refund("job", "by-hand"))
                .when(repair(CHARGED_BUT_FAILED, 7))
                .expectRefused(Refusal.OPERATION_NOT_FOUND);
    }

    @Test
    void anOrphanIsRefundedUnlessItHasCompletedMeanwhile() {
        orphan().when(repair(ORPHANED_CHARGE, 7))
                .expectEntries(EntryType.REFUNDED)
                .expectBalance(10, 0);
        orphan().and(report("job", Outcome.COMPLETED, null))
                .when(repair(ORPHANED_CHARGE, 7))
                .expectRefused(Refusal.OPERATION_NOT_FOUND);
    }

    @Test
    void aCapturedHoldIsNoOrphan() {
        given(grant("pay", 10), authorize("job", 7), report("job", Outcome.STARTED, null), capture("job"))
                .when(repair(ORPHANED_CHARGE, 7))
                .expectRefused(Refusal.OPERATION_NOT_FOUND);
    }

    @Test
    void anOperationThatReportedNothingIsNeverRepaired() {
        given(grant("pay", 10), charge("job", 7))
                .when(repair(ORPHANED_CHARGE, 7))
                .expectRefused(Refusal.OPERATION_NOT_FOUND);
        given(grant("pay", 10), authorize("job", 7, 1))
                .after(1)
                .when(repair(COMPLETED_BUT_UNBILLED, 7))
                .expectRefused(Refusal.OPERATION_NOT_FOUND);
    }

    @Test
    void anUnbilledJobIsChargedAsFarAsAvailableGoes() {
        unbilled()
                .when(repair(COMPLETED_BUT_UNBILLED, 12))
                .expectEntries(EntryType.CHARGED)
                .expectAllocations(part("pay", 10))
                .expect(EntryView::shortfall, 2L)
                .expect(entry -> entry.operation().outcome(), Outcome.COMPLETED);
    }

    @Test
    void anUnbilledJobIsChargedOnceEvenIfNothingWasAvailable() {
        unbilled()
                .and(charge("other", 10))
                .when(repair(COMPLETED_BUT_UNBILLED, 7))
                .expectEntries(EntryType.CHARGED)
                .expectAllocations()
                .expect(entry -> entry.operation().captureSequence(), 0L)
                .expect(EntryView::shortfall, 7L);
        unbilled()
                .and(charge("other", 10), repair(COMPLETED_BUT_UNBILLED, 7), grant("top-up", 10))
                .when(repair(COMPLETED_BUT_UNBILLED, 7))
                .expectRefused(Refusal.OPERATION_NOT_FOUND);
    }

    @Test
    void aJobThatBilledItselfMeanwhileIsNotBilledAgain() {
        unbilled()
                .and(charge("job", 3))
                .when(repair(COMPLETED_BUT_UNBILLED, 7))
                .expectRefused(Refusal.OPERATION_NOT_FOUND);
    }

    @Test
    void aFindingDoesNotCarryOverToALaterOperationUnderTheSameId() {
        unbilled()
                .and(authorize("job", 2), Sample.release("job"))
                .and(report("job", Outcome.COMPLETED, null))
                .when(repair(COMPLETED_BUT_UNBILLED, 7))
                .expectRefused(Refusal.OPERATION_NOT_FOUND);
    }

    @Test
    void repairedDriftIsRecordedAndMovesNothing() {
        given(grant("pay", 10))
                .when(new RecordRepair(Sample.ACCOUNT, Sample.newKey(), "run", FindingKind.PROJECTION_DRIFT))
                .expectEntries(EntryType.REPAIRED)
                .expect(EntryView::operationId, "run")
                .expect(EntryView::finding, FindingKind.PROJECTION_DRIFT)
                .expect(EntryView::delta, 0L)
                .expectBalance(10, 0);
    }

    private static AccountFixture orphan() {
        return given(grant("pay", 10), charge("job", 7), report("job", Outcome.STARTED, null));
    }

    private static AccountFixture unbilled() {
        return given(
                grant("pay", 10), authorize("job", 7), Sample.release("job"), report("job", Outcome.COMPLETED, null));
    }

    /** For the job that the second entry opened. */
    private static RepairOperation repair(FindingKind finding, long amount) {
        return new RepairOperation(Sample.ACCOUNT, Sample.newKey(), "job", 2, finding, amount, "run");
    }
}
