package creditledger.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import creditledger.api.value.Balance;
import creditledger.command.account.TenantAccount;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.axonframework.test.aggregate.ResultValidator;
import org.jspecify.annotations.Nullable;

/** What one step led to. Unless it says otherwise, a check is about the last entry that the step wrote. */
public final class Then {
    private final ResultValidator<TenantAccount> axon;
    private final @Nullable AccountCommand command;
    private final @Nullable Decision decision;
    private final Balance before;
    private final List<Entry> entries;

    Then(
            ResultValidator<TenantAccount> axon,
            @Nullable AccountCommand command,
            @Nullable Decision decision,
            Balance before,
            List<Entry> entries) {
        this.axon = axon;
        this.command = command;
        this.decision = decision;
        this.before = before;
        this.entries = entries;
    }

    /** The new entries are exactly these, in this order. */
    public Then expectEntries(EntryType... types) {
        assertThat(typesOf(entries)).as(about("the entries")).containsExactly(types);
        return this;
    }

    public Then expectAllocations(Allocation... allocations) {
        assertThat(last().allocations()).as(about("the allocations")).containsExactly(allocations);
        return expect(
                EntryView::amount,
                Arrays.stream(allocations).mapToLong(Allocation::amount).sum());
    }

    public Then expectBalance(long available, long reserved) {
        assertThat(List.of(balance().available(), balance().reserved()))
                .as(about("available and reserved"))
                .containsExactly(available, reserved);
        return this;
    }

    public Then expectDebt(long debt) {
        assertThat(balance().debt()).as(about("the debt")).isEqualTo(debt);
        return this;
    }

    public <T> Then expect(Function<EntryView, @Nullable T> field, @Nullable T value) {
        assertThat(field.apply(last())).as(about("the last entry")).isEqualTo(value);
        return this;
    }

    /** The command was neither declined nor refused. */
    public Then expectAccepted() {
        assertThat(declinedAs() == null && !(decision instanceof Decision.Refused))
                .withFailMessage(about("Expected acceptance"))
                .isTrue();
        return this;
    }

    /** A remembered refusal, which moved nothing. */
    public Then expectDeclined(Refusal code) {
        assertThat(declinedAs()).as(about("the decline")).isEqualTo(code);
        return expect(
                EntryView::balance,
                entries.size() > 1 ? entries.get(entries.size() - 2).balance() : before);
    }

    /** A refusal that left no entry. */
    public void expectRefused(Refusal code) {
        assertThat(decision instanceof Decision.Refused refused ? refused.code() : null)
                .as(about("the refusal"))
                .isEqualTo(code);
        expectEntries();
    }

    /** An {@code expire} answered with entries of exactly these types, in this order. */
    public Then expectExpired(EntryType... types) {
        assertThat(decision instanceof Decision.Expired expired ? typesOf(expired.entries()) : null)
                .as(about("what an expire answered"))
                .containsExactly(types);
        return this;
    }

    public Then expectDeadlineAt(Instant time) {
        return checkDeadline(() -> axon.expectScheduledDeadlineWithName(time, TenantAccount.NEXT_EXPIRY));
    }

    public Then expectNoDeadline() {
        return checkDeadline(axon::expectNoScheduledDeadlines);
    }

    private Then checkDeadline(Runnable check) {
        assertThatCode(check::run).as(about("the deadline")).doesNotThrowAnyException();
        return this;
    }

    /** Names what is checked, and the refusal if there was one, which is the likely cause of a failure. */
    private Supplier<String> about(String subject) {
        return () -> {
            if (decision instanceof Decision.Refused refused) {
                return "%s, but %s was refused with %s: %s"
                        .formatted(subject, command, refused.code().code(), refused.detail());
            }
            Refusal code = declinedAs();
            return code == null ? subject : "%s, but %s was declined with %s".formatted(subject, command, code.code());
        };
    }

    private @Nullable Refusal declinedAs() {
        return decision instanceof Decision.Recorded recorded
                        && recorded.entry().event() instanceof CommandDeclined decline
                ? decline.code()
                : null;
    }

    private static List<EntryType> typesOf(List<Entry> entries) {
        return entries.stream().map(entry -> entry.event().type()).toList();
    }

    private Balance balance() {
        return entries.isEmpty() ? before : entries.get(entries.size() - 1).balance();
    }

    private EntryView last() {
        assertThat(entries).as(about("the entries of this step")).isNotEmpty();
        return EntryView.of(entries.get(entries.size() - 1));
    }
}
