package creditledger.regions.budget;

import creditledger.api.access.Scope;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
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
    private final String self;

    BudgetController(BudgetCopies copies, Cells cells) {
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
        BudgetCopies.Standing standing = standing(account, response);
        for (BudgetCopy copy : standing.copies()) {
            if (!copy.atHome()) {
                throw new RefusedException(Problem.livesIn(copy.peer(), account));
            }
        }
        return Exposure.of(standing);
    }

    private Stream<BudgetView> budgets(String account, HttpServletResponse response) {
        return standing(account, response).copies().stream().map(copy -> BudgetView.of(copy, self));
    }

    private BudgetCopies.Standing standing(String account, HttpServletResponse response) {
        return Answer.fresh(copies.of(List.of(Parameters.account(account))).get(0))
                .dated(response);
    }
}
