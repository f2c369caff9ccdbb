package creditledger.regions.budget;

import static java.util.Objects.requireNonNull;

import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.value.Balance;
import creditledger.api.value.FindingKind;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.reconciliation.run.ExtraCheck;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetCopies.AccountBudgets;
import creditledger.regions.cell.BudgetCopy;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Link;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Compares this cell's copies of budgets with its balances and with the other cells' copies. Each cell's list is
 * in turn read first, so the other must have all that it had acknowledged, and all that it had sent.
 */
@Component
final class CrossCheck implements ExtraCheck {

    private final BudgetCopies copies;
    private final Link link;
    private final Cells cells;

    CrossCheck(BudgetCopies copies, Link link, Cells cells) {
        this.copies = copies;
        this.link = link;
        this.cells = cells;
    }

    /** No account means all. A peer that fails to answer is not asked again in the same run. */
    @Override
    public Set<FindingKind> run(@Nullable String account, boolean incremental, Consumer<List<Discrepancy>> found)
            throws InterruptedException {
        Map<String, String> failures = new HashMap<>();
        if (!cells.single()) {
            AccountPages.each(
                    account,
                    after -> copies.accountsAfter(null, after, Link.ACCOUNTS_PER_STATEMENT),
                    page -> checkOurs(page, failures, found));
        }
        for (String peer : cells.peers().keySet()) {
            try {
                if (!failures.containsKey(peer)) {
                    AccountPages.each(
                            account, after -> link.accountsAfter(peer, after), page -> checkTheirs(peer, page, found));
                }
            } catch (Link.Failed e) {
                failures.put(peer, String.valueOf(e.getMessage()));
            }
        }
        return failures.isEmpty() ? Set.of() : Set.of(FindingKind.BUDGET_MISMATCH);
    }

    private void checkOurs(List<String> page, Map<String, String> failures, Consumer<List<Discrepancy>> found)
            throws InterruptedException {
        List<AccountBudgets> accounts = copies.of(page);
        found.accept(accounts.stream().flatMap(CrossCheck::againstBalance).toList());
        var byPeer = accounts.stream()
                .flatMap(accountBudgets -> accountBudgets.copies().stream())
                .collect(Collectors.groupingBy(BudgetCopy::peer));
        for (var shared : byPeer.entrySet()) {
            found.accept(askPeer(shared.getKey(), shared.getValue(), failures));
        }
    }

    private void checkTheirs(String peer, List<String> page, Consumer<List<Discrepancy>> found)
            throws InterruptedException {
        List<BudgetCopy> theirs = link.statement(peer, page);
        found.accept(compare(
                theirs,
                copies.of(page).stream()
                        .flatMap(accountBudgets -> accountBudgets.copies().stream())
                        .filter(copy -> copy.peer().equals(peer))
                        .toList()));
    }

    private List<Discrepancy> askPeer(String peer, List<BudgetCopy> ours, Map<String, String> failures)
            throws InterruptedException {
        if (!failures.containsKey(peer)) {
            try {
                return compare(
                        ours,
                        link.statement(
                                peer,
                                ours.stream()
                                        .map(BudgetCopy::account)
                                        .distinct()
                                        .toList()));
            } catch (Link.Failed e) {
                failures.put(peer, String.valueOf(e.getMessage()));
            }
        }
        return ours.stream()
                .flatMap(copy -> unconfirmed(copy, requireNonNull(failures.get(peer))))
                .toList();
    }

    private static List<Discrepancy> compare(List<BudgetCopy> readFirst, List<BudgetCopy> readLater) {
        Map<List<String>, Budget> later = readLater.stream()
                .collect(Collectors.toMap(
                        copy -> List.of(copy.account(), copy.budget().id()), BudgetCopy::budget));
        return readFirst.stream()
                .flatMap(copy -> againstPeer(
                        copy,
                        later.getOrDefault(
                                List.of(copy.account(), copy.budget().id()),
                                Budget.empty(copy.budget().id(), copy.budget().region()))))
                .toList();
    }

    private static Stream<Discrepancy> againstBalance(AccountBudgets account) {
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
    private static Stream<Discrepancy> unconfirmed(BudgetCopy copy, String why) {
        boolean over = copy.delivered()
                && copy.budget().status() != BudgetStatus.OPEN
                && copy.budget().sum(Lot::outstanding) == 0;
        return over ? Stream.empty() : Stream.of(finding(FindingKind.BUDGET_UNCONFIRMED, copy, why));
    }

    private static Stream<Discrepancy> againstPeer(BudgetCopy ours, Budget theirs) {
        Budget mine = ours.budget();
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
