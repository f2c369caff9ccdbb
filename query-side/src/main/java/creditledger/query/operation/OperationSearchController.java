package creditledger.query.operation;

import creditledger.api.access.Scope;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
import creditledger.query.view.BalanceView;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reads")
class OperationSearchController {
    private final Reads reads;
    private final OperationSearch search;

    OperationSearchController(Reads reads, OperationSearch search) {
        this.reads = reads;
        this.search = search;
    }

    @Operation(
            summary = "List the accounts that have an operation, a grant or a decline with an id",
            description = "A page looks at " + OperationSearch.ACCOUNTS_PER_PAGE
                    + " accounts at most, so one that is not the last may be short or empty.")
    @GetMapping("/v1/operations/{id}/accounts")
    Page<BalanceView> listAccountsWithOperation(
            @PathVariable String id,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletResponse response) {
        Paging paging = new Paging("accounts-with " + Parameters.reference("operation_id", id), cursor, limit);
        return reads.ofAllAccounts(consistency, now -> search.accountsWith(id, paging))
                .dated(response);
    }
}
