package creditledger.command.account;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import creditledger.api.value.Balance;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.axonframework.test.aggregate.ResultValidator;
import org.axonframework.test.matchers.Matchers;

/** What a command or the passing of time led to. Unless it says otherwise, a check is about the last entry. */
record Then(ResultValidator<TenantAccount> axon, List<Entry> before, List<Entry> after) {
    Then expectEntries(EntryType... types) {
        assertThat(after.subList(before.size(), after.size()))
                .extracting(entry -> entry.event().type())
                .containsExactly(types);
        return this;
    }

    Then expectAllocations(Allocation... allocations) {
        assertThat(last().allocations()).containsExactly(allocations);
        assertThat(last().amount())
                .isEqualTo(
                        Arrays.stream(allocations).mapToLong(Allocation::amount).sum());
        return this;
    }

    Then expectBalance(long available, long reserved) {
        assertThat(List.of(last().balance().available(), last().balance().reserved()))
                .as("available, reserved")
                .containsExactly(available, reserved);
        return this;
    }

    <T> Then expect(Function<EntryView, T> field, T value) {
        assertThat(field.apply(last())).isEqualTo(value);
        return this;
    }

    /** A remembered refusal, which moved nothing. */
    Then expectDeclined(Refusal code) {
        Balance earlier = after.size() > 1 ? after.get(after.size() - 2).balance() : Balance.ZERO;
        assertThat(after).hasSizeGreaterThan(before.size());
        return expect(EntryView::code, code).expect(EntryView::balance, earlier);
    }

    /** A refusal that left no entry. */
    void expectRefused(Refusal code) {
        axon.expectNoEvents()
                .expectResultMessageMatching(Matchers.matches(
                        result -> result.getPayload() instanceof Decision.Refused refused && refused.code() == code));
    }

    Then expectDeadlineAt(Instant time) {
        axon.expectScheduledDeadlineWithName(time, TenantAccount.NEXT_EXPIRY);
        return this;
    }

    Then expectNoDeadline() {
        axon.expectNoScheduledDeadlines();
        return this;
    }

    private EntryView last() {
        return EntryView.of(after.get(after.size() - 1));
    }
}
