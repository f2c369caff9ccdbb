package creditledger.testkit;

import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.part;
import static creditledger.testkit.AccountFixture.given;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Named.named;

import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
}
