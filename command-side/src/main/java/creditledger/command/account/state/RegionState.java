package creditledger.command.account.state;

import creditledger.api.event.AccountEvent;
import creditledger.api.event.BudgetEvent.BudgetClosed;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent.BudgetReceived;
import creditledger.api.value.Allocation;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What an account's live state keeps of regions and debt. A home's budgets stay in the store, like finished operations. */
public final class RegionState {
    private final Set<String> openBudgets = new TreeSet<>();
    private final Credits repaid;
    private @Nullable String home;

    RegionState(AccountSnapshot.@Nullable Regions stored) {
        repaid = new Credits(stored == null ? List.of() : stored.repaid());
        if (stored != null) {
            home = stored.home();
            openBudgets.addAll(stored.openBudgets());
        }
    }

    /** Whether {@link #apply} has anything to do with the event, so that an ordinary account needs no instance. */
    static boolean concerns(AccountEvent event) {
        for (Posting posting : event.postings()) {
            if (posting.move() == Move.REPAY || givesBackRepaid(event, posting)) {
                return true;
            }
        }
        return event instanceof BudgetReceived || event instanceof BudgetClosed;
    }

    private static boolean givesBackRepaid(AccountEvent event, Posting posting) {
        return posting.move() == Move.EXCHANGE_IN
                || (posting.move() == Move.REFUND && event.type() == EntryType.DEBT_REFUNDED);
    }

    void apply(AccountEvent event) {
        if (event instanceof BudgetReceived lot) {
            home = lot.home();
            openBudgets.add(lot.budgetId());
        } else if (event instanceof BudgetClosed) {
            openBudgets.remove(event.operationId());
        }
        for (Posting posting : event.postings()) {
            if (posting.move() == Move.REPAY) {
                repaid.add(posting.credits());
            } else if (givesBackRepaid(event, posting)) {
                repaid.removeLast(posting.amount());
            }
        }
    }

    /** In a region, whether the budget has arrived and is not closed. */
    public boolean spendsFrom(String budgetId) {
        return openBudgets.contains(budgetId);
    }

    /** In a region whose budgets are all closed, the account's home. */
    @Nullable
    String homeToAskInstead() {
        return openBudgets.isEmpty() ? home : null;
    }

    /** The credits that paid debts, which a refund of that spending gives back. */
    public Credits repaid() {
        return repaid;
    }

    AccountSnapshot.@Nullable Regions snapshot() {
        List<Allocation> credits = repaid.toList();
        return home == null && credits.isEmpty()
                ? null
                : new AccountSnapshot.Regions(home, List.copyOf(openBudgets), credits);
    }
}
