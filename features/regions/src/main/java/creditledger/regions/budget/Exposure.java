package creditledger.regions.budget;

import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetCopy;

/**
 * The most that an account can come to owe, whatever its regions have done since they last reported.
 *
 * @param overdraft what is left of the overdrafts of budgets that were not forced closed
 * @param forced what regions had left of budgets that were, and are not known to have given up
 * @param worstCase the sum of these and the debt
 */
record Exposure(String account, long debt, long overdraft, long forced, long worstCase) {
    static Exposure of(BudgetCopies.Standing account) {
        long overdraft = 0;
        long forced = 0;
        for (BudgetCopy copy : account.copies()) {
            Budget budget = copy.budget();
            long unbacked = budget.sum(lot -> budget.backs(lot) ? 0 : lot.outstanding());
            if (budget.status() == BudgetStatus.FORCED) {
                forced += unbacked;
            } else {
                overdraft += unbacked;
            }
        }
        long debt = account.balance().debt();
        return new Exposure(account.account(), debt, overdraft, forced, debt + overdraft + forced);
    }
}
