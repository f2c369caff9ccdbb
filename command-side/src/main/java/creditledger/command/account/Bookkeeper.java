package creditledger.command.account;

import creditledger.api.command.Decision;
import creditledger.api.command.ExpireCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.LinkCommand;
import creditledger.api.command.RecordRepair;
import creditledger.api.entry.Entry;
import creditledger.api.entry.SealedEntry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Origin;
import creditledger.command.account.regions.RegionRules;
import creditledger.command.account.rules.DecisionContext;
import creditledger.command.account.rules.ExpiryRules;
import creditledger.command.account.rules.LimitRules;
import creditledger.command.account.rules.Lookup;
import creditledger.command.account.rules.Ruling;
import creditledger.command.account.rules.TotalsRule;
import creditledger.command.account.state.AccountState;
import creditledger.command.account.state.Schedule.Item;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.axonframework.deadline.DeadlineManager;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.jspecify.annotations.Nullable;

/** Takes one command or deadline through an account: what is due, then the rule's entries, then the next deadline. */
final class Bookkeeper {
    private static final int ALL = Integer.MAX_VALUE;

    private final String account;
    private final AccountState state;
    private final DecisionContext context;
    private final DeadlineManager deadlines;

    Bookkeeper(String account, AccountState state, Lookup lookup, DeadlineManager deadlines) {
        this.account = account;
        this.state = state;
        this.context = new DecisionContext(state, lookup, state.timeAt(lookup.now()));
        this.deadlines = deadlines;
    }

    <C extends KeyedCommand> Decision decide(C command, BiFunction<DecisionContext, C, Ruling> rule) {
        Instant deadline = nextDeadline();
        recordDue(Origin.SYSTEM, ALL);
        Ruling ruling = TotalsRule.check(state, rule.apply(context, command));
        Decision decision = carryOut(command, ruling);
        // The command may have made something due: a period starts or ends, or freed credits repay the debt.
        recordDue(Origin.SYSTEM, ALL);
        // A repair may be of a wake-up that was lost, so it sets one even if the deadline has not moved.
        if (!Objects.equals(deadline, nextDeadline()) || command instanceof RecordRepair) {
            scheduleNextExpiry();
        }
        return decision;
    }

    <C extends LinkCommand> Decision sync(C command, LinkRule<C> rule) {
        Origin origin = new Origin(null, "cell:" + command.from(), null, Map.of());
        recordDue(Origin.SYSTEM, ALL);
        Refusal refusal = rule.apply(context, command, event -> record(origin, event));
        // A lot may arrive after its expiry, and a report may leave a debt.
        expireAtMost(ALL);
        return refusal == null
                ? new Decision.Synced()
                : new Decision.Refused(Problem.about(refusal, command.budget().id()));
    }

    Decision expire(ExpireCredits command) {
        Origin origin = new Origin(null, Origin.SYSTEM.actor(), command.reason(), command.metadata());
        List<Entry> expired = recordDue(origin, ALL);
        scheduleNextExpiry();
        return new Decision.Expired(expired);
    }

    void expireAtMost(int entries) {
        recordDue(Origin.SYSTEM, entries);
        scheduleNextExpiry();
    }

    private Decision carryOut(KeyedCommand command, Ruling ruling) {
        if (ruling instanceof Ruling.Accepted accepted) {
            return new Decision.Recorded(record(command.origin(), accepted.event()));
        }
        return ruling instanceof Ruling.Invalid invalid
                ? new Decision.Refused(Problem.invalid(invalid.field(), invalid.message()))
                : refuse(command, (Ruling.Refused) ruling);
    }

    private Decision refuse(KeyedCommand command, Ruling.Refused refusal) {
        Refusal code = refusal.code();
        String home = RegionRules.homeFor(state, command, code);
        if (home != null) {
            return new Decision.Refused(Problem.livesIn(home, account));
        }
        if (!code.remembered()) {
            return new Decision.Refused(Problem.about(code, command.operationId()));
        }
        var declined = new CommandDeclined(
                code,
                command.operationId(),
                command.requested(),
                refusal.drawable(),
                context.labelsOf(command),
                refusal.limit());
        return new Decision.Recorded(record(command.origin(), declined));
    }

    private List<Entry> recordDue(Origin origin, int most) {
        List<Entry> entries = new ArrayList<>();
        while (entries.size() < most) {
            List<AccountEvent> due = ExpiryRules.nextDue(context);
            if (due.isEmpty()) {
                break;
            }
            due.forEach(event -> entries.add(record(origin, event).entry()));
        }
        return entries;
    }

    private SealedEntry record(Origin origin, AccountEvent event) {
        SealedEntry sealed =
                state.entryFor(account, context.now(), origin, event, LimitRules.countsAfter(context, event));
        AggregateLifecycle.apply(sealed.entry());
        return sealed;
    }

    private void scheduleNextExpiry() {
        deadlines.cancelAllWithinScope(TenantAccount.NEXT_EXPIRY);
        Instant next = nextDeadline();
        if (next != null) {
            deadlines.schedule(next, TenantAccount.NEXT_EXPIRY, account);
        }
    }

    private @Nullable Instant nextDeadline() {
        Item next = state.nextDue();
        return next == null ? null : next.at();
    }

    /** A rule for another cell's copy of a budget, which may take any number of entries to catch up with. */
    interface LinkRule<C extends LinkCommand> {
        /** Each event given to the ledger is applied at once. A refusal comes before any. */
        @Nullable
        Refusal apply(DecisionContext account, C command, Consumer<AccountEvent> ledger);
    }
}
