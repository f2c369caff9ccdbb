package creditledger.command.account.regions;

import creditledger.api.command.CommandKind;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.LinkCommand.ReceiveBudget;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.FreezeChanged;
import creditledger.api.event.BudgetEvent.BudgetClosed;
import creditledger.api.event.GrantEvent.BudgetReceived;
import creditledger.api.event.GrantEvent.BudgetReturned;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.region.LotId;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Grant;
import creditledger.api.value.GrantStatus;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import creditledger.command.account.rules.DecisionContext;
import creditledger.command.account.state.AccountState;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a region does with the home's copy of a budget. Each lot is a grant, so spending needs no rule of its own. */
public final class RegionRules {
    private RegionRules() {}

    /** Follows the home's freeze, takes the lots that are new, then ends those that the home wants back. */
    public static @Nullable Refusal receive(
            DecisionContext account, ReceiveBudget command, Consumer<AccountEvent> ledger) {
        if (command.frozen() != account.balance().frozen()) {
            ledger.accept(new FreezeChanged(command.frozen()));
        }
        Budget budget = command.budget();
        List<String> ids = IntStream.rangeClosed(1, budget.lots().size())
                .mapToObj(number -> new LotId(budget.id(), number).grantId())
                .toList();
        Map<String, Grant> grants = account.grants(ids);
        Refusal refusal = check(account, budget, ids, grants);
        if (refusal != null) {
            return refusal;
        }
        for (int i = 0; i < ids.size(); i++) {
            Lot lot = budget.lots().get(i);
            Grant grant = grants.get(ids.get(i));
            if (grant == null) {
                grant = lot.asGrant(ids.get(i), account.nextSequence());
                ledger.accept(new BudgetReceived(grant, command.from()));
            }
            boolean wantedBack = budget.status() != BudgetStatus.OPEN
                    || command.revokedGrants().contains(lot.grantId());
            if (wantedBack && grant.statusAt(account.now()) == GrantStatus.ACTIVE) {
                ledger.accept(returned(account, grant));
            }
        }
        if (budget.status() != BudgetStatus.OPEN && account.state().regions().spendsFrom(budget.id())) {
            ledger.accept(new BudgetClosed(budget.id()));
        }
        return null;
    }

    /** A region that has lost entries must not be given again what it may have spent, but must still obey a close. */
    private static @Nullable Refusal check(
            DecisionContext account, Budget budget, List<String> ids, Map<String, Grant> known) {
        // The reports of a budget that was recovered are numbered ahead of the entries.
        boolean lostEntries = budget.reportSequence() > account.state().sequence()
                && account.lookup().budget(budget.id()).isEmpty();
        long arriving = 0;
        for (int i = 0; i < ids.size(); i++) {
            Lot lot = budget.lots().get(i);
            Grant grant = known.get(ids.get(i));
            lostEntries |= grant == null ? !lot.usage().equals(LotUsage.NONE) : grant.amount() != lot.amount();
            arriving += grant == null ? lot.amount() : 0;
        }
        if (lostEntries && budget.status() == BudgetStatus.OPEN) {
            return Refusal.BUDGET_MISMATCH;
        }
        return account.state().balance().received() + arriving > Limits.MAX_AMOUNT ? Refusal.LIMIT_EXCEEDED : null;
    }

    private static BudgetReturned returned(DecisionContext account, Grant grant) {
        return new BudgetReturned(grant.asRevoked(), Posting.ifAny(Move.RETURN, grant.id(), account.freeIn(grant)));
    }

    /**
     * Where new work belongs once a region's budgets are all closed, or null. It replaces only the refusal for want of
     * credits, so a job that was billed here is never sent home to be billed again.
     */
    public static @Nullable String homeFor(AccountState state, KeyedCommand command, Refusal refusal) {
        boolean newWork = Set.of(CommandKind.AUTHORIZE, CommandKind.CHARGE, CommandKind.USAGE)
                .contains(command.kind());
        return newWork && refusal == Refusal.INSUFFICIENT_CREDITS ? state.homeToAskInstead() : null;
    }
}
