package creditledger.regions.budget;

import com.google.common.collect.Lists;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Operation;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.reconciliation.run.ExtraCheck;
import creditledger.reconciliation.run.FindingLog;
import creditledger.regions.cell.BilledOperations;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetCopies.AccountBudgets;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Link;
import creditledger.store.EntryReader;
import creditledger.store.StoredEntry;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Finds the operation ids that were billed both here and in another cell, for the accounts that have had a budget. An
 * incremental run asks about what was billed here since the last run, so the cell that billed second finds it. It also
 * asks about every id that was ever found, because two repairs at once can both close their finding and refund nothing.
 */
@Component
final class BilledTwiceCheck implements ExtraCheck {
    private final BudgetCopies copies;
    private final Link link;
    private final Cells cells;
    private final EntryReader store;
    private final BilledOperations billed;
    private final FindingLog findings;
    private final JdbcClient sql;

    BilledTwiceCheck(BudgetCopies copies, Link link, Cells cells, DataSource database) {
        this.copies = copies;
        this.link = link;
        this.cells = cells;
        this.store = new EntryReader(database);
        this.billed = new BilledOperations(database);
        this.findings = new FindingLog(database);
        this.sql = JdbcClient.create(database);
    }

    @Override
    public Set<FindingKind> run(@Nullable String account, boolean incremental, Consumer<List<Discrepancy>> found)
            throws InterruptedException {
        if (cells.single()) {
            return Set.of();
        }
        Search search = new Search(account, incremental, found);
        AccountPages.each(account, after -> copies.accountsAfter(null, after, Link.ACCOUNTS_PER_STATEMENT), page -> {
            for (AccountBudgets budgets : copies.of(page)) {
                search.check(budgets);
            }
        });
        return search.silent.isEmpty() ? Set.of() : Set.of(FindingKind.BILLED_TWICE);
    }

    /** One run of the check. */
    private final class Search {
        /** The peers that have failed to answer, and are not asked again. */
        private final Set<String> silent = new HashSet<>();

        private final boolean incremental;
        private final Map<String, List<String>> foundBefore;
        private final Consumer<List<Discrepancy>> found;

        Search(@Nullable String account, boolean incremental, Consumer<List<Discrepancy>> found) {
            this.incremental = incremental;
            this.foundBefore = incremental ? findings.operationsEverFound(account, FindingKind.BILLED_TWICE) : Map.of();
            this.found = found;
        }

        void check(AccountBudgets budgets) throws InterruptedException {
            String account = budgets.account();
            Set<String> peers = peersOf(budgets);
            for (List<String> ids :
                    Lists.partition(foundBefore.getOrDefault(account, List.of()), Link.OPERATIONS_PER_QUESTION)) {
                ask(peers, account, ids);
            }
            askAboutEntries(peers, account, incremental ? askedThrough(account) : 0, budgets.sequence());
        }

        private void askAboutEntries(Set<String> peers, String account, long after, long through)
                throws InterruptedException {
            while (after < through && !silent.containsAll(peers)) {
                List<StoredEntry> entries = store.after(account, after, Link.OPERATIONS_PER_QUESTION);
                if (entries.isEmpty()) {
                    return;
                }
                ask(peers, account, billedIn(entries));
                after = entries.get(entries.size() - 1).sequence();
                if (Collections.disjoint(peers, silent)) {
                    saveAskedThrough(account, after);
                }
            }
        }

        private void ask(Set<String> peers, String account, List<String> ids) throws InterruptedException {
            for (String peer : peers) {
                try {
                    if (!ids.isEmpty() && !silent.contains(peer)) {
                        found.accept(twice(account, peer, ids));
                    }
                } catch (Link.Failed e) {
                    silent.add(peer);
                }
            }
        }
    }

    /** A home knows its regions. A region does not know the others, so it asks every cell. */
    private Set<String> peersOf(AccountBudgets budgets) {
        Set<String> peers = new TreeSet<>();
        budgets.copies()
                .forEach(copy -> peers.addAll(
                        copy.atHome() ? Set.of(copy.peer()) : cells.peers().keySet()));
        return peers;
    }

    private static List<String> billedIn(List<StoredEntry> entries) {
        return entries.stream()
                .flatMap(stored -> Stream.ofNullable(stored.entry().event().operation())
                        .filter(operation -> operation.captureSequence() == stored.sequence()))
                .map(Operation::id)
                .toList();
    }

    private long askedThrough(String account) {
        return sql.sql("select sequence from ledger.billing_check where account = ?")
                .param(account)
                .query(Long.class)
                .optional()
                .orElse(0L);
    }

    private void saveAskedThrough(String account, long sequence) {
        sql.sql("""
                insert into ledger.billing_check as stored values (?, ?)
                on conflict (account) do update set sequence = excluded.sequence where stored.sequence < excluded.sequence""").params(account, sequence).update();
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
