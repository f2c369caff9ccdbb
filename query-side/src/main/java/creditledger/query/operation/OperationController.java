package creditledger.query.operation;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.OperationStatus;
import creditledger.query.balance.BalanceView;
import creditledger.query.entry.Entries.Order;
import creditledger.query.freshness.Answer;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
import creditledger.web.LabelParameters;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reads")
class OperationController {
    private final Reads reads;
    private final Operations operations;

    OperationController(Reads reads, Operations operations) {
        this.reads = reads;
        this.operations = operations;
    }

    @Operation(summary = "List an account's reservations and charges, newest first")
    @GetMapping("/v1/accounts/{account}/operations")
    Page<OperationView> listOperations(
            @PathVariable String account,
            @RequestParam @Nullable OperationStatus status,
            LabelParameters labels,
            @RequestParam(defaultValue = "desc") Order order,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletResponse response) {
        // A cursor never expires, so the list in its default order keeps the name that earlier releases gave it.
        String list = "operations " + Parameters.account(account) + (order == Order.ASC ? " asc" : "");
        Paging paging = new Paging(list, cursor, limit);
        Optional<Long> last = paging.lastKey(Long::valueOf);
        var rows = reads.ofAccount(
                account,
                consistency,
                now -> operations.list(account, status, labels, order, last, paging.rowsToFetch()));
        return paging.page(rows.dated(response), OperationView::sequence);
    }

    @Operation(summary = "Get a reservation or a charge")
    @GetMapping("/v1/accounts/{account}/operations/{id}")
    OperationView getOperation(
            Caller caller,
            @PathVariable String account,
            @PathVariable String id,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletResponse response) {
        Parameters.account(account);
        Parameters.reference("operation_id", id);
        Answer<Optional<OperationView>> found = consistency == Consistency.FRESH
                ? Answer.fresh(operations.current(account, id))
                : reads.ofAccount(account, consistency, now -> operations.projected(account, id));
        return found.dated(response)
                .filter(operation -> LabelParameters.of(caller).admits(operation.labels()))
                .orElseThrow(() -> new RefusedException(Refusal.OPERATION_NOT_FOUND, "No operation has the id " + id));
    }

    @Operation(
            summary = "List the accounts that have an operation, a grant or a decline with an id",
            description = "A page looks at " + Operations.ACCOUNTS_PER_PAGE
                    + " accounts at most, so one that is not the last may be short or empty.")
    @GetMapping("/v1/operations/{id}/accounts")
    Page<BalanceView> listAccountsWithOperation(
            @PathVariable String id,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletResponse response) {
        Paging paging = new Paging("accounts-with " + Parameters.reference("operation_id", id), cursor, limit);
        return reads.ofAllAccounts(consistency, now -> operations.accountsWith(id, paging))
                .dated(response);
    }
}
