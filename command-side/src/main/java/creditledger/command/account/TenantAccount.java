package creditledger.command.account;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.AccountCommand.CountGrants;
import creditledger.api.command.AccountCommand.RecordDecline;
import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ChangeAllowance;
import creditledger.api.command.ChargeBackGrant;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.CloseBudget;
import creditledger.api.command.Decision;
import creditledger.api.command.EndAllowance;
import creditledger.api.command.ExpireCredits;
import creditledger.api.command.ExtendGrant;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.FreezeAccount;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.LinkCommand.ReceiveBudget;
import creditledger.api.command.LinkCommand.RecoverBudget;
import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.command.OpenBudget;
import creditledger.api.command.RecordRepair;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.command.RemoveLimit;
import creditledger.api.command.RepairOperation;
import creditledger.api.command.ReportUsage;
import creditledger.api.command.RevokeGrant;
import creditledger.api.command.SetCreditLimit;
import creditledger.api.command.SetLimit;
import creditledger.api.command.StartAllowance;
import creditledger.api.command.TopUpBudget;
import creditledger.api.entry.Entry;
import creditledger.command.account.regions.BudgetRules;
import creditledger.command.account.regions.RegionRecovery;
import creditledger.command.account.regions.RegionRules;
import creditledger.command.account.regions.Settlement;
import creditledger.command.account.rules.AllowanceRules;
import creditledger.command.account.rules.DebtRules;
import creditledger.command.account.rules.GrantRules;
import creditledger.command.account.rules.HoldRules;
import creditledger.command.account.rules.LimitRules;
import creditledger.command.account.rules.Lookup;
import creditledger.command.account.rules.RefundRules;
import creditledger.command.account.rules.RepairRules;
import creditledger.command.account.rules.SpendingRules;
import creditledger.command.account.rules.UsageRules;
import creditledger.command.account.state.AccountState;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.deadline.DeadlineManager;
import org.axonframework.deadline.annotation.DeadlineHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.CommandHandlerInterceptor;
import org.axonframework.modelling.command.CommandTargetResolver;
import org.axonframework.modelling.command.VersionedAggregateIdentifier;
import org.axonframework.spring.stereotype.Aggregate;
import org.jspecify.annotations.Nullable;

/** One tenant's credits. Each command names its rule, and the {@link Bookkeeper} does the rest. */
@Aggregate(repository = "accountRepository", commandTargetResolver = "accountOfCommand")
public final class TenantAccount {
    @CommandHandler
    Decision grant(GrantCredits command) {
        return books.decide(command, GrantRules::grant);
    }

    @CommandHandler
    Decision authorize(AuthorizeCredits command) {
        return books.decide(command, SpendingRules::authorize);
    }

    @CommandHandler
    Decision capture(CaptureCredits command) {
        return books.decide(command, HoldRules::capture);
    }

    @CommandHandler
    Decision release(ReleaseReservation command) {
        return books.decide(command, HoldRules::release);
    }

    @CommandHandler
    Decision refund(RefundCredits command) {
        return books.decide(command, RefundRules::refund);
    }

    @CommandHandler
    Decision expire(ExpireCredits command) {
        return books.expire(command);
    }

    @CommandHandler
    Decision extend(ExtendReservation command) {
        return books.decide(command, HoldRules::extend);
    }

    @CommandHandler
    Decision charge(ChargeCredits command) {
        return books.decide(command, SpendingRules::charge);
    }

    @CommandHandler
    Decision revoke(RevokeGrant command) {
        return books.decide(command, GrantRules::revoke);
    }

    @CommandHandler
    Decision chargeBack(ChargeBackGrant command) {
        return books.decide(command, GrantRules::chargeBack);
    }

    @CommandHandler
    Decision extendGrant(ExtendGrant command) {
        return books.decide(command, GrantRules::extend);
    }

    @CommandHandler
    Decision freeze(FreezeAccount command) {
        return books.decide(command, DebtRules::freeze);
    }

    @CommandHandler
    Decision setCreditLimit(SetCreditLimit command) {
        return books.decide(command, DebtRules::setCreditLimit);
    }

    @CommandHandler
    Decision startAllowance(StartAllowance command) {
        return books.decide(command, AllowanceRules::start);
    }

    @CommandHandler
    Decision changeAllowance(ChangeAllowance command) {
        return books.decide(command, AllowanceRules::change);
    }

    @CommandHandler
    Decision endAllowance(EndAllowance command) {
        return books.decide(command, AllowanceRules::end);
    }

    @CommandHandler
    Decision setLimit(SetLimit command) {
        return books.decide(command, LimitRules::set);
    }

    @CommandHandler
    Decision removeLimit(RemoveLimit command) {
        return books.decide(command, LimitRules::remove);
    }

    @CommandHandler
    Decision countGrants(CountGrants command) {
        return new Decision.Counted(state.grants().countTowardsLimit());
    }

    @CommandHandler
    Decision recordDecline(RecordDecline command) {
        return books.decide(
                command.item(), (account, item) -> SpendingRules.declineAgain(account, item, command.decline()));
    }

    @CommandHandler
    Decision report(ReportUsage command) {
        return books.decide(command, UsageRules::report);
    }

    @CommandHandler
    Decision repair(RepairOperation command) {
        return books.decide(command, RepairRules::repair);
    }

    @CommandHandler
    Decision recordRepair(RecordRepair command) {
        return books.decide(command, RepairRules::record);
    }

    @CommandHandler
    Decision openBudget(OpenBudget command) {
        return books.decide(command, BudgetRules::open);
    }

    @CommandHandler
    Decision topUpBudget(TopUpBudget command) {
        return books.decide(command, BudgetRules::topUp);
    }

    @CommandHandler
    Decision closeBudget(CloseBudget command) {
        return books.decide(command, BudgetRules::close);
    }

    @CommandHandler
    Decision receiveBudget(ReceiveBudget command) {
        return books.sync(command, RegionRules::receive);
    }

    @CommandHandler
    Decision recoverBudget(RecoverBudget command) {
        return books.sync(command, RegionRecovery::recover);
    }

    @CommandHandler
    Decision settleBudget(SettleBudget command) {
        return books.sync(command, Settlement::settle);
    }

    public static final String NEXT_EXPIRY = "next-expiry";

    /** The most that one deadline records, so that a mass expiry commits in pieces. */
    public static final int EXPIRIES_PER_DEADLINE = 1_000;

    public static final CommandTargetResolver ACCOUNT_OF_COMMAND =
            message -> new VersionedAggregateIdentifier(((AccountCommand) message.getPayload()).account(), null);

    @AggregateIdentifier
    @SuppressWarnings("UnusedVariable") // Axon reads it.
    private @Nullable String id;

    private final AccountState state;

    /** Made anew for each command, because it holds that command's time. */
    private transient Bookkeeper books;

    public TenantAccount() {
        this(null, new AccountState());
    }

    @SuppressWarnings("NullAway.Init") // Axon calls beforeCommand ahead of every handler.
    public TenantAccount(@Nullable String id, AccountState state) {
        this.id = id;
        this.state = state;
    }

    @CommandHandlerInterceptor
    void beforeCommand(AccountCommand command, Lookup lookup, DeadlineManager deadlines) {
        books = new Bookkeeper(command.account(), state, lookup, deadlines);
    }

    @DeadlineHandler(deadlineName = NEXT_EXPIRY)
    void onNextExpiry(String account, Lookup lookup, DeadlineManager deadlines) {
        new Bookkeeper(account, state, lookup, deadlines).expireAtMost(EXPIRIES_PER_DEADLINE);
    }

    @EventSourcingHandler
    void on(Entry entry) {
        id = entry.account();
        state.apply(entry);
    }
}
