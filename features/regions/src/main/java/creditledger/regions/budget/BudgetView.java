package creditledger.regions.budget;

import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.regions.cell.BudgetCopy;
import java.util.List;

/**
 * A budget as this cell knows it. At home its usage is that of the region's last report.
 *
 * @param amount the credits set aside, with every top-up
 * @param overdraft how many more the region may spend
 * @param spent captured and not refunded, overdraft included
 * @param remaining what the region may still spend or has on hold, overdraft included
 * @param delivered whether the other cell has acknowledged all that this one has to tell it
 */
record BudgetView(
        String account,
        String budgetId,
        String home,
        String region,
        BudgetStatus status,
        long amount,
        long overdraft,
        long spent,
        long remaining,
        boolean delivered,
        long reportSequence,
        List<Lot> lots) {
    static BudgetView of(BudgetCopy copy, String self) {
        Budget budget = copy.budget();
        return new BudgetView(
                copy.account(),
                budget.id(),
                copy.atHome() ? self : copy.peer(),
                budget.region(),
                budget.status(),
                budget.sum(lot -> lot.overdraft() ? 0 : lot.amount()),
                budget.sum(lot -> lot.overdraft() ? lot.amount() : 0),
                budget.sum(lot -> lot.usage().billed()),
                budget.sum(Lot::outstanding),
                copy.delivered(),
                budget.reportSequence(),
                budget.lots());
    }
}
