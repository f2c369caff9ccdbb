package creditledger.regions.budget;

import static java.util.Objects.requireNonNull;

import creditledger.reconciliation.replay.Discrepancy;
import creditledger.reconciliation.run.ExtraCheck;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetCopies.Standing;
import creditledger.regions.cell.BudgetCopy;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.Statements;
import creditledger.regions.cell.Statements.Statement;
import creditledger.regions.cell.Statements.StatementRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Holds this cell's copies of budgets against its balances and against the other cells' copies. Ours are read first,
 * so a peer must have all that it had acknowledged, and all that it had told us.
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
    public void run(@Nullable String account, Consumer<List<Discrepancy>> found) throws InterruptedException {
        Map<String, String> failures = new HashMap<>();
        List<String> page = account == null ? copies.accountsAfter("", Statements.MOST_ACCOUNTS) : List.of(account);
        while (!cells.single() && !page.isEmpty()) {
            List<Standing> accounts = copies.of(page);
            found.accept(accounts.stream().flatMap(BudgetChecks::againstBalance).toList());
            var byPeer = accounts.stream()
                    .flatMap(standing -> standing.copies().stream())
                    .collect(Collectors.groupingBy(BudgetCopy::peer));
            for (var shared : byPeer.entrySet()) {
                found.accept(askPeer(shared.getKey(), shared.getValue(), failures));
            }
            page = account == null
                    ? copies.accountsAfter(page.get(page.size() - 1), Statements.MOST_ACCOUNTS)
                    : List.of();
        }
    }

    private List<Discrepancy> askPeer(String peer, List<BudgetCopy> ours, Map<String, String> failures)
            throws InterruptedException {
        if (!failures.containsKey(peer)) {
            try {
                var request = new StatementRequest(
                        cells.self(),
                        ours.stream().map(BudgetCopy::account).distinct().toList());
                Statement theirs = link.call(peer, Statements.PATH, request, Statement.class);
                return ours.stream()
                        .flatMap(copy -> BudgetChecks.againstPeer(copy, theirs))
                        .toList();
            } catch (Link.Failed e) {
                failures.put(peer, String.valueOf(e.getMessage()));
            }
        }
        return ours.stream()
                .flatMap(copy -> BudgetChecks.unconfirmed(copy, requireNonNull(failures.get(peer))))
                .toList();
    }
}
