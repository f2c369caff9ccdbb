package creditledger.regions.budget;

import creditledger.api.access.Scope;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.query.freshness.Answer;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetCopy;
import creditledger.regions.cell.Cells;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reads")
class BudgetController {
    private final BudgetCopies copies;
    private final BudgetList all;
    private final String self;

    BudgetController(BudgetCopies copies, BudgetList all, Cells cells) {
        this.all = all;
        this.copies = copies;
        this.self = cells.self();
    }

    @Operation(summary = "List an account's budgets, by id")
    @GetMapping("/v1/accounts/{account}/budgets")
    Page<BudgetView> listBudgets(
            @PathVariable String account,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            HttpServletResponse response) {
        Paging paging = new Paging("budgets " + account, cursor, limit);
        String after = paging.lastKey(id -> id).orElse("");
        return paging.page(
                budgets(account, response)
                        .filter(budget -> budget.budgetId().compareTo(after) > 0)
                        .limit(paging.rowsToFetch())
                        .toList(),
                BudgetView::budgetId);
    }

    @Operation(summary = "List the budgets that this cell is the home or the region of, by account and id")
    @GetMapping("/v1/budgets")
    Page<BudgetView> listAllBudgets(
            @RequestParam @Nullable BudgetStatus status,
            @RequestParam @Nullable Boolean delivered,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        Paging paging = new Paging("all budgets", cursor, limit);
        BudgetList.Key after = paging.lastKey(BudgetList.Key::parse).orElse(BudgetList.Key.FIRST);
        return paging.page(
                all.after(after, status, delivered, paging.rowsToFetch()).stream()
                        .map(copy -> BudgetView.of(copy, self))
                        .toList(),
                budget -> new BudgetList.Key(budget.account(), budget.budgetId()).text());
    }

    @Operation(summary = "Get a budget")
    @GetMapping("/v1/accounts/{account}/budgets/{id}")
    BudgetView getBudget(@PathVariable String account, @PathVariable String id, HttpServletResponse response) {
        Parameters.reference("id", id);
        return budgets(account, response)
                .filter(budget -> budget.budgetId().equals(id))
                .findFirst()
                .orElseThrow(() ->
                        new RefusedException(Refusal.BUDGET_NOT_FOUND, Refusal.BUDGET_NOT_FOUND.title() + ": " + id));
    }

    @Operation(summary = "Get the most that an account can come to owe through its budgets")
    @GetMapping("/v1/accounts/{account}/exposure")
    Exposure getExposure(@PathVariable String account, HttpServletResponse response) {
        BudgetCopies.AccountBudgets accountBudgets = accountBudgets(account, response);
        for (BudgetCopy copy : accountBudgets.copies()) {
            if (!copy.atHome()) {
                throw new RefusedException(Problem.livesIn(copy.peer(), account));
            }
        }
        return Exposure.of(accountBudgets);
    }

    private Stream<BudgetView> budgets(String account, HttpServletResponse response) {
        return accountBudgets(account, response).copies().stream().map(copy -> BudgetView.of(copy, self));
    }

    private BudgetCopies.AccountBudgets accountBudgets(String account, HttpServletResponse response) {
        return Answer.fresh(copies.of(List.of(Parameters.account(account))).get(0))
                .dated(response);
    }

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

    /**
     * The most that an account can come to owe, whatever its regions have done since they last reported.
     *
     * @param overdraft what is left of the overdrafts of budgets that were not forced closed
     * @param forced what regions had left of budgets that were, and are not known to have given up
     * @param worstCase the sum of these and the debt
     */
    record Exposure(String account, long debt, long overdraft, long forced, long worstCase) {
        static Exposure of(BudgetCopies.AccountBudgets account) {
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
}
