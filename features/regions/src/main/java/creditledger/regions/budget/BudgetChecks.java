package creditledger.regions.budget;

import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.value.Balance;
import creditledger.api.value.FindingKind;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.regions.cell.BudgetCopies.Standing;
import creditledger.regions.cell.BudgetCopy;
import creditledger.regions.cell.Statements.Statement;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What must hold between a cell's copy of a budget, its balance and the other cell's copy. */
final class BudgetChecks {
    private BudgetChecks() {}

    static Stream<Discrepancy> againstBalance(Standing account) {
        Balance balance = account.balance();
        boolean region = balance.received() > 0;
        long stated = region ? balance.captured() - balance.refunded() : balance.budgeted();
        long summed = account.copies().stream()
                .map(BudgetCopy::budget)
                .mapToLong(budget ->
                        budget.sum(lot -> region ? lot.usage().billed() : budget.backs(lot) ? lot.outstanding() : 0))
                .sum();
        String detail = "The balance has %d %s, and the budgets have %d"
                .formatted(stated, region ? "spent" : "budgeted", summed);
        return stated == summed
                ? Stream.empty()
                : Stream.of(Discrepancy.drift(FindingKind.BUDGET_MISMATCH, account.account(), detail));
    }

    /** For a copy whose peer could not be asked. One that is over needs no confirming. */
    static Stream<Discrepancy> unconfirmed(BudgetCopy copy, String why) {
        boolean over = copy.delivered()
                && copy.budget().status() != BudgetStatus.OPEN
                && copy.budget().sum(Lot::outstanding) == 0;
        return over ? Stream.empty() : Stream.of(finding(FindingKind.BUDGET_UNCONFIRMED, copy, why));
    }

    static Stream<Discrepancy> againstPeer(BudgetCopy ours, Statement statement) {
        Budget mine = ours.budget();
        Budget theirs = statement.budgets().getOrDefault(ours.account(), List.of()).stream()
                .filter(budget -> budget.id().equals(mine.id()))
                .findFirst()
                .orElse(Budget.empty(mine.id(), mine.region()));
        String fault = ours.atHome() ? faultOfRegion(ours, theirs) : faultOfHome(ours, theirs);
        if (fault == null && !agreeOnLots(mine, theirs)) {
            fault = "has other amounts in this budget";
        }
        return Stream.ofNullable(fault)
                .map(what -> finding(FindingKind.BUDGET_MISMATCH, ours, "The cell " + ours.peer() + " " + what));
    }

    private static @Nullable String faultOfRegion(BudgetCopy home, Budget region) {
        if (region.reportSequence() < home.budget().reportSequence()) {
            return "has lost entries that it reported";
        }
        boolean behind = region.lots().size() < home.budget().lots().size()
                || (home.budget().status() != BudgetStatus.OPEN && region.status() == BudgetStatus.OPEN);
        return home.delivered() && behind ? "has lost a change that it acknowledged" : null;
    }

    private static @Nullable String faultOfHome(BudgetCopy region, Budget home) {
        if (home.lots().size() < region.budget().lots().size()) {
            return "has lost credits that it sent";
        }
        return region.delivered() && home.reportSequence() < region.budget().reportSequence()
                ? "has lost a report that it acknowledged"
                : null;
    }

    private static boolean agreeOnLots(Budget one, Budget other) {
        boolean sameReport = one.reportSequence() == other.reportSequence();
        return IntStream.range(0, Math.min(one.lots().size(), other.lots().size()))
                .allMatch(i -> {
                    Lot a = one.lots().get(i);
                    Lot b = other.lots().get(i);
                    return a.amount() == b.amount() && (!sameReport || a.usage().equals(b.usage()));
                });
    }

    private static Discrepancy finding(FindingKind kind, BudgetCopy copy, String detail) {
        return new Discrepancy(
                kind, copy.account(), copy.budget().id(), copy.budget().id(), null, null, detail);
    }
}
