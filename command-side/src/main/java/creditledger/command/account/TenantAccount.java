package creditledger.command.account;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.CloseBudget;
import creditledger.api.command.Decision;
import creditledger.api.command.ExpireCredits;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.LinkCommand.ReceiveBudget;
import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.command.OpenBudget;
import creditledger.api.command.RecordRepair;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.command.RepairOperation;
import creditledger.api.command.ReportUsage;
import creditledger.api.command.RevokeGrant;
import creditledger.api.command.TopUpBudget;
import creditledger.api.entry.Entry;
import org.axonframework.deadline.DeadlineManager;
import org.axonframework.deadline.annotation.DeadlineHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.CommandTargetResolver;
import org.axonframework.modelling.command.VersionedAggregateIdentifier;
import org.axonframework.spring.stereotype.Aggregate;
import org.jspecify.annotations.Nullable;

/** One tenant's credits. Each command names its rule, and the {@link Bookkeeper} does the rest. */
@Aggregate(repository = "draftRepository", commandTargetResolver = "accountOfCommand")
public final class TenantAccount {
    public static final String NEXT_EXPIRY = "next-expiry";

    /** The most that one deadline records, so that a mass expiry commits in pieces. */
    public static final int EXPIRIES_PER_DEADLINE = 1_000;

    public static final CommandTargetResolver ACCOUNT_OF_COMMAND =
            message -> new VersionedAggregateIdentifier(((AccountCommand) message.getPayload()).account(), null);

    @AggregateIdentifier
    @SuppressWarnings("UnusedVariable") // Axon reads it.
    private @Nullable String id;

    private final AccountState state;

    public TenantAccount() {
        this(null, new AccountState());
    }

    public TenantAccount(@Nullable String id, AccountState state) {
        this.id = id;
        this.state = state;
    }

    @AccountCommandHandler
    Decision grant(GrantCredits command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, GrantRules::grant);
    }

    @AccountCommandHandler
    Decision authorize(AuthorizeCredits command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, SpendingRules::authorize);
    }

    @AccountCommandHandler
    Decision capture(CaptureCredits command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, HoldRules::capture);
    }

    @AccountCommandHandler
    Decision release(ReleaseReservation command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, HoldRules::release);
    }

    @AccountCommandHandler
    Decision refund(RefundCredits command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, RefundRules::refund);
    }

    @AccountCommandHandler
    Decision expire(ExpireCredits command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).expire(command);
    }

    @AccountCommandHandler
    Decision extend(ExtendReservation command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, HoldRules::extend);
    }

    @AccountCommandHandler
    Decision charge(ChargeCredits command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, SpendingRules::charge);
    }

    @AccountCommandHandler
    Decision revoke(RevokeGrant command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, GrantRules::revoke);
    }

    @AccountCommandHandler
    Decision report(ReportUsage command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, UsageRules::report);
    }

    @AccountCommandHandler
    Decision repair(RepairOperation command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, RepairRules::repair);
    }

    @AccountCommandHandler
    Decision recordRepair(RecordRepair command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, RepairRules::record);
    }

    @AccountCommandHandler
    Decision openBudget(OpenBudget command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, BudgetRules::open);
    }

    @AccountCommandHandler
    Decision topUpBudget(TopUpBudget command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, BudgetRules::topUp);
    }

    @AccountCommandHandler
    Decision closeBudget(CloseBudget command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).decide(command, BudgetRules::close);
    }

    @AccountCommandHandler
    Decision receiveBudget(ReceiveBudget command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).sync(command, RegionRules::receive);
    }

    @AccountCommandHandler
    Decision settleBudget(SettleBudget command, Lookup lookup, DeadlineManager deadlines) {
        return books(command.account(), lookup, deadlines).sync(command, Settlement::settle);
    }

    @DeadlineHandler(deadlineName = NEXT_EXPIRY)
    void onNextExpiry(String account, Lookup lookup, DeadlineManager deadlines) {
        books(account, lookup, deadlines).expireAtMost(EXPIRIES_PER_DEADLINE);
    }

    @EventSourcingHandler
    void on(Entry entry) {
        id = entry.account();
        state.apply(entry);
    }

    private Bookkeeper books(String account, Lookup lookup, DeadlineManager deadlines) {
        return new Bookkeeper(account, state, lookup, deadlines);
    }
}
