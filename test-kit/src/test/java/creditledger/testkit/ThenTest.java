package creditledger.testkit;

import static creditledger.sample.Sample.allowance;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.expire;
import static creditledger.sample.Sample.extend;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.labelled;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.report;
import static creditledger.sample.Sample.scheduledGrant;
import static creditledger.testkit.AccountFixture.given;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Named.named;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import creditledger.api.command.AccountCommand;
import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allowance;
import creditledger.api.value.Outcome;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ThenTest {
    static List<Named<Consumer<Then>>> wrongExpectations() {
        return List.of(
                named("no entries", then -> then.expectEntries()),
                named("another entry", then -> then.expectEntries(EntryType.CHARGED)),
                named("another grant", then -> then.expectAllocations(part("other", 7))),
                named("another balance", then -> then.expectBalance(7, 3)),
                named("another field", then -> then.expect(EntryView::delta, 7L)),
                named("a decline", then -> then.expectDeclined(Refusal.INSUFFICIENT_CREDITS)),
                named("a refusal", then -> then.expectRefused(Refusal.OPERATION_NOT_FOUND)),
                named("an expire", then -> then.expectExpired()),
                named("another deadline", then -> then.expectDeadlineAt(at(61))),
                named("no deadline", Then::expectNoDeadline));
    }

    @ParameterizedTest
    @MethodSource("wrongExpectations")
    void aWrongExpectationFails(Consumer<Then> expectation) {
        Then then = given(grant("pay", 10)).when(authorize("job", 7, 60));

        assertThatExceptionOfType(AssertionError.class).isThrownBy(() -> expectation.accept(then));
    }

    @Test
    void anAccountWithNoEntriesHasABalanceOfZero() {
        given().when(capture("job")).expectEntries().expectBalance(0, 0);
    }

    @Test
    void aCommandThatIsDeclinedOrRefusedInGivenFailsTheTest() {
        assertFailsNaming("insufficient_credits", () -> given(grant("pay", 10), authorize("job", 11)));
        assertFailsNaming("operation_not_found", () -> given(grant("pay", 10)).and(capture("typo")));
    }

    @Test
    void aDeclineCanBeGivenOnPurpose() {
        given().andDeclined(authorize("job", 1), Refusal.INSUFFICIENT_CREDITS)
                .when(grant("pay", 10))
                .expect(EntryView::sequence, 2L);
        assertFailsNaming(
                "INSUFFICIENT_CREDITS",
                () -> given(grant("pay", 10)).andDeclined(authorize("job", 1), Refusal.INSUFFICIENT_CREDITS));
    }

    @Test
    void aCheckNeverReadsAnEarlierStepsEntry() {
        AccountFixture account = given(grant("pay", 10), authorize("job", 7));
        assertFailsNaming(
                "operation_not_found", () -> account.when(capture("typo")).expect(EntryView::amount, 7L));
        assertFailsNaming(
                "operation_not_found", () -> account.when(capture("typo")).expectAllocations(part("pay", 7)));
        assertFailsNaming("this step", () -> account.whenSecondsPass(1).expect(EntryView::amount, 7L));
    }

    @Test
    void aSecondStepIsJudgedAlone() {
        AccountFixture account = given(grant("pay", 10));
        account.when(capture("typo")).expectRefused(Refusal.OPERATION_NOT_FOUND);
        assertFailsNaming("the refusal", () -> account.whenSecondsPass(1).expectRefused(Refusal.OPERATION_NOT_FOUND));
        account.when(expire()).expectExpired();
        assertFailsNaming("an expire", () -> account.whenSecondsPass(1).expectExpired());
    }

    @Test
    void aFailureAfterADeclineNamesItsCode() {
        assertFailsNaming(
                "insufficient_credits",
                () -> given(grant("pay", 10)).when(charge("job", 11)).expectBalance(0, 0));
        assertFailsNaming(
                "insufficient_credits",
                () -> given(grant("pay", 10)).when(authorize("job", 11)).expectDeadlineAt(at(900)));
    }

    static List<Arguments> invalidCommands() {
        return List.of(
                arguments(charge("j", -5), "amount"),
                arguments(charge("_debt", 1), "operation_id"),
                arguments(capture("a b"), "id"),
                arguments(authorize("j", 1, 604_801), "ttl_seconds"),
                arguments(extend("j", 0, null), "amount"),
                arguments(grant("g", 1, 101, null), "priority"),
                arguments(refund("j", ""), "approval.id"),
                arguments(report("j", Outcome.COMPLETED, -1L), "amount"),
                arguments(labelled(charge("j", 1), "Member", "m"), "labels"),
                arguments(
                        allowance("plan", 1, Allowance.Period.DAY)
                                .inZone("Mars")
                                .start(),
                        "time_zone"),
                arguments(scheduledGrant("g", 1, at(9), at(9)), "expires_at"));
    }

    @ParameterizedTest
    @MethodSource("invalidCommands")
    void aCommandIsCheckedAsTheApiChecksIt(AccountCommand command, String field) {
        given(grant("pay", 10)).when(command).expectRefused(Refusal.INVALID_REQUEST);
        assertFailsNaming("invalid_request: " + field, () -> given(command));
    }

    private static void assertFailsNaming(String cause, Runnable test) {
        assertThatExceptionOfType(AssertionError.class).isThrownBy(test::run).withMessageContaining(cause);
    }
}
