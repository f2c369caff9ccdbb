package creditledger.command.account;

import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.newKey;

import creditledger.api.command.CloseBudget;
import creditledger.api.command.LinkCommand.ReceiveBudget;
import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.command.OpenBudget;
import creditledger.api.command.TopUpBudget;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Category;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Commands for the budget {@code b}, which the home {@code eu} gives the region {@code us}. */
final class Budgets {
    private Budgets() {}

    static OpenBudget open(long amount, long overdraft) {
        return new OpenBudget(ACCOUNT, newKey(), "b", "us", amount, overdraft);
    }

    static TopUpBudget topUp(long amount) {
        return new TopUpBudget(ACCOUNT, newKey(), "b", amount);
    }

    static CloseBudget close() {
        return new CloseBudget(ACCOUNT, newKey(), "b", false);
    }

    static CloseBudget force() {
        return new CloseBudget(ACCOUNT, newKey(), "b", true);
    }

    static Lot lot(long amount, @Nullable Instant expiresAt) {
        return new Lot("pay", amount, 50, Category.PAID, expiresAt, null, LotUsage.NONE, 0);
    }

    static Lot spent(long amount, long spent) {
        return used(amount, spent, 0, 0, 0);
    }

    static Lot overdrawn(long amount, long spent) {
        return Lot.overdraftOf(amount).with(new LotUsage(spent, 0, 0, 0), 0);
    }

    static Lot used(long amount, long spent, long expired, long returned, long refunded) {
        return lot(amount, null).with(new LotUsage(spent, expired, returned, refunded), 0);
    }

    static SettleBudget report(long sequence, Lot... lots) {
        return new SettleBudget(
                ACCOUNT, "us", new Budget("b", "us", BudgetStatus.OPEN, sequence, List.of(lots)), false);
    }

    static SettleBudget closedReport(long sequence, Lot... lots) {
        return new SettleBudget(ACCOUNT, "us", report(sequence, lots).budget().with(BudgetStatus.CLOSED), false);
    }

    static ReceiveBudget notice(BudgetStatus status, Lot... lots) {
        return new ReceiveBudget(ACCOUNT, "eu", new Budget("b", "us", status, 0, List.of(lots)), Set.of(), false);
    }

    static SettleBudget afterRestore(SettleBudget report) {
        return new SettleBudget(ACCOUNT, report.from(), report.budget(), true);
    }
}
