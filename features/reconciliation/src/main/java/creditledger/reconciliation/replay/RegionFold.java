package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;

import creditledger.api.event.AccountEvent;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent.BudgetReceived;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.value.Allocation;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Which budgets a region or a home has open, and which credits debts were repaid with. */
final class RegionFold {
    private final Set<String> open = new TreeSet<>();
    private final Set<String> openAtHome = new TreeSet<>();
    private CreditQueue repaid = new CreditQueue(List.of());
    private @Nullable String home;

    /** The field names are those of a stored snapshot, which is read into this record. */
    record Regions(@Nullable String home, List<String> openBudgets, List<Allocation> repaid) {}

    void resume(@Nullable Regions saved, List<String> budgetsAtHome) {
        openAtHome.addAll(budgetsAtHome);
        if (saved != null) {
            home = saved.home();
            open.addAll(saved.openBudgets());
            repaid = new CreditQueue(saved.repaid());
        }
    }

    void apply(AccountEvent event) {
        if (event instanceof BudgetReceived lot) {
            check(home == null || home.equals(lot.home()), "takes a budget from a second home");
            home = lot.home();
            open.add(lot.budgetId());
        } else if (event.type() == EntryType.BUDGET_CLOSED) {
            check(open.remove(event.operationId()), "closes a budget that is not open");
        }
        Budget budget = event.type() == EntryType.BUDGET_RECOVERED ? null : event.budget();
        if (budget != null && (budget.status() == BudgetStatus.CLOSED || budget.status() == BudgetStatus.FORCED)) {
            openAtHome.remove(budget.id());
        } else if (budget != null) {
            openAtHome.add(budget.id());
        }
        check(home == null || event.type() != EntryType.GRANTED, "grants away from the account's home");
        for (Posting posting : event.postings()) {
            if (posting.move() == Move.REPAY) {
                repaid.add(posting);
            } else if (posting.move() == Move.EXCHANGE_IN
                    || (posting.move() == Move.REFUND && event.type() == EntryType.DEBT_REFUNDED)) {
                repaid.takeNewest(posting);
            }
        }
    }

    List<String> openAtHome() {
        return List.copyOf(openAtHome);
    }

    @Nullable
    Regions state() {
        List<Allocation> credits = repaid.toList();
        return home == null && credits.isEmpty() ? null : new Regions(home, List.copyOf(open), credits);
    }
}
