package creditledger.command.account.regions;

import creditledger.api.command.CloseBudget;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.OpenBudget;
import creditledger.api.command.TopUpBudget;
import creditledger.api.event.BudgetEvent.BudgetChanged;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.command.account.rules.DecisionContext;
import creditledger.command.account.rules.Draw;
import creditledger.command.account.rules.GiveBack;
import creditledger.command.account.rules.Ruling;
import creditledger.command.account.state.LiveGrants;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What a caller can do with budgets at home. A budget pins its credits as a hold does, but has no deadline. */
public final class BudgetRules {
    private BudgetRules() {}

    public static Ruling open(DecisionContext account, OpenBudget command) {
        if (account.lookup().budget(command.operationId()).isPresent()) {
            return Ruling.refuse(Refusal.OPERATION_EXISTS);
        }
        if (account.state().limits().size() > 0) {
            return Ruling.refuse(Refusal.LIMITS_AND_BUDGETS);
        }
        Budget budget = Budget.empty(command.operationId(), command.region());
        List<Lot> overdraft = command.overdraft() == 0 ? List.of() : List.of(Lot.overdraftOf(command.overdraft()));
        return fund(account, budget, command.amount(), overdraft);
    }

    public static Ruling topUp(DecisionContext account, TopUpBudget command) {
        return when(
                account,
                command,
                Set.of(BudgetStatus.OPEN),
                budget -> fund(account, budget, command.amount(), List.of()));
    }

    /** An ordinary close moves nothing: the credits come back with the region's report. */
    public static Ruling close(DecisionContext account, CloseBudget command) {
        if (command.force()) {
            return when(
                    account,
                    command,
                    Set.of(BudgetStatus.OPEN, BudgetStatus.CLOSING),
                    budget -> force(account, budget));
        }
        return when(
                account,
                command,
                Set.of(BudgetStatus.OPEN),
                budget -> Ruling.accept(
                        new BudgetChanged(EntryType.BUDGET_CLOSING, budget.with(BudgetStatus.CLOSING), List.of())));
    }

    private static Ruling force(DecisionContext account, Budget budget) {
        GiveBack back = new GiveBack(account, Move.UNBUDGET);
        budget.lots().stream()
                .filter(lot -> budget.backs(lot) && lot.outstanding() > 0)
                .forEach(lot -> back.addFrom(lot, lot.outstanding(), account.now()));
        return Ruling.accept(new BudgetChanged(
                EntryType.BUDGET_FORCED, budget.with(BudgetStatus.FORCED), back.postings(), back.restored()));
    }

    private static Ruling fund(DecisionContext account, Budget budget, long amount, List<Lot> overdraft) {
        return Draw.exactlyFromOwn(account, amount, draw -> funded(account, budget, draw, overdraft));
    }

    private static Ruling funded(DecisionContext account, Budget budget, Draw draw, List<Lot> overdraft) {
        LiveGrants grants = account.state().grants();
        List<Lot> lots = new ArrayList<>();
        draw.credits()
                .forEach(part -> lots.add(Lot.partOf(grants.get(part.grantId()).terms(), part.amount())));
        lots.addAll(overdraft);
        long size =
                budget.sum(Lot::amount) + lots.stream().mapToLong(Lot::amount).sum();
        if (budget.lots().size() + lots.size() > Budget.MOST_LOTS || size > Limits.MAX_AMOUNT) {
            return Ruling.refuse(Refusal.LIMIT_EXCEEDED);
        }
        return Ruling.accept(new BudgetChanged(EntryType.BUDGETED, budget.plus(lots), draw.postings(Move.BUDGET)));
    }

    private static Ruling when(
            DecisionContext account, KeyedCommand command, Set<BudgetStatus> allowed, Function<Budget, Ruling> rule) {
        return account.lookup()
                .budget(command.operationId())
                .map(budget ->
                        allowed.contains(budget.status()) ? rule.apply(budget) : Ruling.refuse(Refusal.BUDGET_CLOSED))
                .orElse(Ruling.refuse(Refusal.BUDGET_NOT_FOUND));
    }
}
