package creditledger.command.account;

import static creditledger.api.event.EntryType.CAPTURED;
import static creditledger.api.event.EntryType.OUTCOME;
import static creditledger.api.event.EntryType.RELEASED;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.report;
import static creditledger.testkit.AccountFixture.given;

import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Outcome;
import creditledger.sample.Sample;
import org.junit.jupiter.api.Test;

class UsageRulesTest {
    @Test
    void startedLeavesAHoldOpen() {
        given(grant("pay", 10), authorize("job", 7))
                .when(report("job", Outcome.STARTED, null))
                .expectEntries(OUTCOME)
                .expectBalance(3, 7);
    }

    @Test
    void completedCapturesUpToAvailable() {
        given(grant("pay", 10), authorize("job", 7))
                .when(report("job", Outcome.COMPLETED, 12L))
                .expectEntries(CAPTURED)
                .expect(EntryView::shortfall, 2L)
                .expect(entry -> entry.operation().outcome(), Outcome.COMPLETED);
        given(grant("pay", 10), authorize("job", 7))
                .when(report("job", Outcome.COMPLETED, null))
                .expectBalance(3, 0);
    }

    @Test
    void failedReleases() {
        given(grant("pay", 10), authorize("job", 7))
                .when(report("job", Outcome.FAILED, null))
                .expectEntries(RELEASED)
                .expectBalance(10, 0);
    }

    @Test
    void aReportOnAHoldThatItsCallerReleasedMovesNothing() {
        given(grant("pay", 10), authorize("job", 7), Sample.release("job"))
                .when(report("job", Outcome.COMPLETED, 5L))
                .expectEntries(OUTCOME)
                .expectBalance(10, 0)
                .expect(EntryView::reportedAmount, 5L);
    }

    @Test
    void startedNeverReplacesAnEnd() {
        given(grant("pay", 10), charge("job", 7), report("job", Outcome.FAILED, null))
                .when(report("job", Outcome.STARTED, null))
                .expect(entry -> entry.operation().outcome(), Outcome.FAILED);
    }

    @Test
    void aReusedIdHasNoEarlierOutcome() {
        given(grant("pay", 10), authorize("job", 7), report("job", Outcome.FAILED, null))
                .when(authorize("job", 7))
                .expect(entry -> entry.operation().outcome(), null);
    }

    @Test
    void aReportOnAnUnknownOperationIsNotFound() {
        given().when(report("job", Outcome.COMPLETED, 1L)).expectRefused(Refusal.OPERATION_NOT_FOUND);
    }
}
