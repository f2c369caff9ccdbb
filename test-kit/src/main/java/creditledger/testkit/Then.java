package creditledger.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import creditledger.api.value.Balance;
import creditledger.command.account.TenantAccount;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.axonframework.test.aggregate.ResultValidator;
import org.axonframework.test.matchers.Matchers;
import org.jspecify.annotations.Nullable;

/** What a command or the passing of time led to. Unless it says otherwise, a check is about the last entry. */
public final class Then {
    private final ResultValidator<TenantAccount> axon;
    private final List<Entry> before;
    private final List<Entry> after;

    Then(ResultValidator<TenantAccount> axon, List<Entry> before, List<Entry> after) {
        this.axon = axon;
        this.before = before;
        this.after = after;
    }

    /** The new entries are exactly these, in this order. */
    public Then expectEntries(EntryType... types) {
        assertThat(typesOf(after.subList(before.size(), after.size()))).containsExactly(types);
        return this;
    }

    public Then expectAllocations(Allocation... allocations) {
        assertThat(last().allocations()).containsExactly(allocations);
        assertThat(last().amount())
                .isEqualTo(
                        Arrays.stream(allocations).mapToLong(Allocation::amount).sum());
        return this;
    }

    public Then expectBalance(long available, long reserved) {
        Balance balance = balanceAfter(after.size());
        assertThat(List.of(balance.available(), balance.reserved()))
                .as("available, reserved")
                .containsExactly(available, reserved);
        return this;
    }

    public Then expectDebt(long debt) {
        assertThat(balanceAfter(after.size()).debt()).as("debt").isEqualTo(debt);
        return this;
    }

    public <T> Then expect(Function<EntryView, @Nullable T> field, @Nullable T value) {
        assertThat(field.apply(last())).isEqualTo(value);
        return this;
    }

    /** A remembered refusal, which moved nothing. */
    public Then expectDeclined(Refusal code) {
        assertThat(after).as("entries, with the decline").hasSizeGreaterThan(before.size());
        return expect(EntryView::code, code).expect(EntryView::balance, balanceAfter(after.size() - 1));
    }

    /** A refusal that left no entry. */
    public void expectRefused(Refusal code) {
        expectEntries();
        axon.expectResultMessageMatching(Matchers.matches(
                result -> result.getPayload() instanceof Decision.Refused refused && refused.code() == code));
    }

    /** An {@code expire} answered with entries of exactly these types, in this order. */
    public Then expectExpired(EntryType... types) {
        axon.expectResultMessageMatching(
                Matchers.matches(result -> result.getPayload() instanceof Decision.Expired expired
                        && typesOf(expired.entries()).equals(List.of(types))));
        return this;
    }

    public Then expectDeadlineAt(Instant time) {
        axon.expectScheduledDeadlineWithName(time, TenantAccount.NEXT_EXPIRY);
        return this;
    }

    public Then expectNoDeadline() {
        axon.expectNoScheduledDeadlines();
        return this;
    }

    private static List<EntryType> typesOf(List<Entry> entries) {
        return entries.stream().map(entry -> entry.event().type()).toList();
    }

    private Balance balanceAfter(int entries) {
        return entries == 0 ? Balance.ZERO : after.get(entries - 1).balance();
    }

    private EntryView last() {
        assertThat(after).as("the account's entries").isNotEmpty();
        return EntryView.of(after.get(after.size() - 1));
    }
}
