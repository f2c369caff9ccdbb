package creditledger.regions.budget;

import creditledger.api.value.FindingKind;
import creditledger.api.value.Operation;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.reconciliation.run.ExtraCheck;
import creditledger.regions.cell.BilledOperations;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetCopies.AccountBudgets;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Link;
import creditledger.store.EntryReader;
import creditledger.store.StoredEntry;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds the operation ids that were billed both here and in another cell, for the accounts that have had a budget. */
@Component
final class BilledTwiceCheck implements ExtraCheck {
    private final BudgetCopies copies;
    private final Link link;
    private final Cells cells;
    private final EntryReader store;
    private final BilledOperations billed;

    BilledTwiceCheck(BudgetCopies copies, Link link, Cells cells, DataSource database) {
        this.copies = copies;
        this.link = link;
        this.cells = cells;
        this.store = new EntryReader(database);
        this.billed = new BilledOperations(database);
    }

    @Override
    public Set<FindingKind> run(@Nullable String account, Consumer<List<Discrepancy>> found)
            throws InterruptedException {
        Set<String> silent = new HashSet<>();
        if (!cells.single()) {
            AccountPages.each(
                    account, after -> copies.accountsAfter(null, after, Link.ACCOUNTS_PER_STATEMENT), page -> {
                        for (AccountBudgets budgets : copies.of(page)) {
                            check(budgets, silent, found);
                        }
                    });
        }
        return silent.isEmpty() ? Set.of() : Set.of(FindingKind.BILLED_TWICE);
    }

    /** A home knows its regions. A region does not know the others, so it asks every cell. */
    private void check(AccountBudgets budgets, Set<String> silent, Consumer<List<Discrepancy>> found)
            throws InterruptedException {
        Set<String> peers = new TreeSet<>();
        budgets.copies()
                .forEach(copy -> peers.addAll(
                        copy.atHome() ? Set.of(copy.peer()) : cells.peers().keySet()));
        for (long after = 0; after < budgets.sequence() && !silent.containsAll(peers); ) {
            List<StoredEntry> entries = store.after(budgets.account(), after, Link.OPERATIONS_PER_QUESTION);
            List<String> ids = entries.stream()
                    .flatMap(stored -> Stream.ofNullable(stored.entry().event().operation())
                            .filter(operation -> operation.captureSequence() == stored.sequence()))
                    .map(Operation::id)
                    .toList();
            for (String peer : peers) {
                try {
                    if (!ids.isEmpty() && !silent.contains(peer)) {
                        found.accept(twice(budgets.account(), peer, ids));
                    }
                } catch (Link.Failed e) {
                    silent.add(peer);
                }
            }
            after = entries.isEmpty()
                    ? Long.MAX_VALUE
                    : entries.get(entries.size() - 1).sequence();
        }
    }

    private List<Discrepancy> twice(String account, String peer, List<String> ids) throws InterruptedException {
        return billed.among(account, link.billed(peer, account, ids)).stream()
                .map(operation -> Discrepancy.of(
                        FindingKind.BILLED_TWICE,
                        account,
                        operation,
                        operation.captured() - operation.refunded(),
                        "It was billed here and in the cell " + peer + ". A repair refunds it here"))
                .toList();
    }
}
