package creditledger.command.account;

import static org.axonframework.modelling.command.AggregateCreationPolicy.CREATE_IF_MISSING;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.CloseBudget;
import creditledger.api.command.Decision;
import creditledger.api.command.ExpireCredits;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.LinkCommand;
import creditledger.api.command.OpenBudget;
import creditledger.api.command.ReceiveBudget;
import creditledger.api.command.RecordRepair;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.command.RepairOperation;
import creditledger.api.command.ReportUsage;
import creditledger.api.command.RevokeGrant;
import creditledger.api.command.SettleBudget;
import creditledger.api.command.TopUpBudget;
import creditledger.api.entry.Entry;
import creditledger.api.entry.SealedEntry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.CommandDeclined;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Origin;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.deadline.DeadlineManager;
import org.axonframework.deadline.annotation.DeadlineHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.CommandTargetResolver;
import org.axonframework.modelling.command.CreationPolicy;
import org.axonframework.modelling.command.VersionedAggregateIdentifier;
import org.axonframework.spring.stereotype.Aggregate;
import org.jspecify.annotations.Nullable;

/** One tenant's credits. Each command names its rule, and all take the same path from there. */
@Aggregate(repository = "draftRepository", commandTargetResolver = "accountOfCommand")
public final class TenantAccount {
    public static final String NEXT_EXPIRY = "next-expiry";

    /** The most that one deadline records, so that a mass expiry commits in pieces. */
    public static final int EXPIRIES_PER_DEADLINE = 1_000;

    public static final CommandTargetResolver ACCOUNT_OF_COMMAND =
            message -> new VersionedAggregateIdentifier(((AccountCommand) message.getPayload()).account(), null);

    @AggregateIdentifier
    private @Nullable String id;

    private final AccountState state;

    public TenantAccount() {
        this(null, new AccountState());
    }

    public TenantAccount(@Nullable String id, AccountState state) {
        this.id = id;
        this.state = state;
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision grant(GrantCredits command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, GrantRules::grant, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision authorize(AuthorizeCredits command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, SpendingRules::authorize, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision capture(CaptureCredits command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, HoldRules::capture, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision release(ReleaseReservation command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, HoldRules::release, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision refund(RefundCredits command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, RefundRules::refund, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision expire(ExpireCredits command, Lookup lookup, DeadlineManager deadlines) {
        Origin origin = new Origin(null, Origin.SYSTEM.actor(), command.reason(), command.metadata());
        List<Entry> expired = recordDue(command.account(), state.timeAt(lookup.now()), origin, Integer.MAX_VALUE);
        scheduleNextExpiry(deadlines);
        return new Decision.Expired(expired);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision extend(ExtendReservation command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, HoldRules::extend, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision charge(ChargeCredits command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, SpendingRules::charge, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision revoke(RevokeGrant command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, GrantRules::revoke, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision report(ReportUsage command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, UsageRules::report, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision repair(RepairOperation command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, RepairRules::repair, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision recordRepair(RecordRepair command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, RepairRules::record, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision openBudget(OpenBudget command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, BudgetRules::open, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision topUpBudget(TopUpBudget command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, BudgetRules::topUp, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision closeBudget(CloseBudget command, Lookup lookup, DeadlineManager deadlines) {
        return decide(command, BudgetRules::close, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision receiveBudget(ReceiveBudget command, Lookup lookup, DeadlineManager deadlines) {
        return sync(command, RegionRules::receive, lookup, deadlines);
    }

    @CommandHandler
    @CreationPolicy(CREATE_IF_MISSING)
    Decision settleBudget(SettleBudget command, Lookup lookup, DeadlineManager deadlines) {
        return sync(command, Settlement::settle, lookup, deadlines);
    }

    @DeadlineHandler(deadlineName = NEXT_EXPIRY)
    void onNextExpiry(String account, Lookup lookup, DeadlineManager deadlines) {
        recordDue(account, state.timeAt(lookup.now()), Origin.SYSTEM, EXPIRIES_PER_DEADLINE);
        scheduleNextExpiry(deadlines);
    }

    @EventSourcingHandler
    void on(Entry entry) {
        id = entry.account();
        state.apply(entry);
    }

    private <C extends KeyedCommand> Decision decide(
            C command, BiFunction<Situation, C, Ruling> rule, Lookup lookup, DeadlineManager deadlines) {
        Instant now = state.timeAt(lookup.now());
        Instant deadline = state.nextDeadline();
        recordDue(command.account(), now, Origin.SYSTEM, Integer.MAX_VALUE);
        Decision decision =
                settle(command, TotalsRule.check(state, rule.apply(new Situation(state, lookup, now), command)), now);
        if (state.balance().debt() > 0) {
            recordDue(command.account(), now, Origin.SYSTEM, Integer.MAX_VALUE);
        }
        if (!Objects.equals(deadline, state.nextDeadline())) {
            scheduleNextExpiry(deadlines);
        }
        return decision;
    }

    private <C extends LinkCommand> Decision sync(
            C command, LinkRule<C> rule, Lookup lookup, DeadlineManager deadlines) {
        Instant now = state.timeAt(lookup.now());
        Origin origin = new Origin(null, "cell:" + command.from(), null, Map.of());
        recordDue(command.account(), now, Origin.SYSTEM, Integer.MAX_VALUE);
        Refusal refusal = rule.apply(
                new Situation(state, lookup, now), command, event -> record(command.account(), now, origin, event));
        recordDue(command.account(), now, Origin.SYSTEM, Integer.MAX_VALUE);
        scheduleNextExpiry(deadlines);
        return refusal == null
                ? new Decision.Synced()
                : new Decision.Refused(
                        refusal, refusal.title() + ": " + command.budget().id());
    }

    private Decision settle(KeyedCommand command, Ruling ruling, Instant now) {
        if (ruling instanceof Ruling.Accepted accepted) {
            return new Decision.Recorded(record(command.account(), now, command.origin(), accepted.event()));
        }
        Refusal code = ((Ruling.Refused) ruling).code();
        String home = RegionRules.homeFor(state, command, code);
        if (home != null) {
            return new Decision.Refused(Problem.livesIn(home, command.account()));
        }
        if (!code.remembered()) {
            return new Decision.Refused(code, code.title() + ": " + command.operationId());
        }
        var declined = new CommandDeclined(code, command.operationId(), command.requested());
        return new Decision.Recorded(record(command.account(), now, command.origin(), declined));
    }

    private List<Entry> recordDue(String account, Instant now, Origin origin, int most) {
        List<Entry> entries = new ArrayList<>();
        for (AccountEvent due; entries.size() < most && (due = ExpiryRules.nextDue(state, now)) != null; ) {
            entries.add(record(account, now, origin, due).entry());
        }
        return entries;
    }

    private SealedEntry record(String account, Instant now, Origin origin, AccountEvent event) {
        SealedEntry sealed = state.entryFor(account, now, origin, event);
        AggregateLifecycle.apply(sealed.entry());
        return sealed;
    }

    private void scheduleNextExpiry(DeadlineManager deadlines) {
        deadlines.cancelAllWithinScope(NEXT_EXPIRY);
        Instant next = state.nextDeadline();
        if (next != null) {
            deadlines.schedule(next, NEXT_EXPIRY, id);
        }
    }
}
