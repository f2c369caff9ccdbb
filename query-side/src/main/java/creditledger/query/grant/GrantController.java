package creditledger.query.grant;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.GrantStatus;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
import creditledger.query.table.Rows;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reads")
class GrantController {
    private final Reads reads;
    private final Grants grants;

    GrantController(Reads reads, Grants grants) {
        this.reads = reads;
        this.grants = grants;
    }

    @Operation(summary = "List an account's grants, latest expiry first")
    @GetMapping("/v1/accounts/{account}/grants")
    Page<GrantView> listGrants(
            @PathVariable String account,
            @RequestParam @Nullable GrantStatus status,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            Caller caller,
            HttpServletResponse response) {
        Paging paging = new Paging("grants " + Parameters.account(account), cursor, limit);
        Grants.Cursor last = paging.lastKey(Grants.Cursor::parse).orElse(Grants.Cursor.TOP);
        var rows = reads.ofAccount(
                account,
                consistency,
                now -> views(
                        grants.list(account, Rows.labelsOf(caller), status, last, paging.rowsToFetch(), now), now));
        return paging.page(rows.dated(response), Grants.Cursor::textOf);
    }

    @Operation(summary = "List an account's active grants that have credits, in the order they will be spent")
    @GetMapping("/v1/accounts/{account}/spending-order")
    Page<GrantView> listGrantsInSpendingOrder(
            @PathVariable String account,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            Caller caller,
            HttpServletResponse response) {
        Paging paging = new Paging("spending-order " + Parameters.account(account), cursor, limit);
        String last = paging.lastKey(id -> Parameters.reference("cursor", id)).orElse("");
        var rows = reads.ofAccount(
                account,
                consistency,
                now -> views(
                        grants.inSpendingOrder(account, Rows.labelsOf(caller), last, paging.rowsToFetch(), now), now));
        return paging.page(rows.dated(response), GrantView::grantId);
    }

    @Operation(summary = "Get a grant")
    @GetMapping("/v1/accounts/{account}/grants/{id}")
    GrantView getGrant(
            @PathVariable String account,
            @PathVariable String id,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            Caller caller,
            HttpServletResponse response) {
        Parameters.account(account);
        Parameters.reference("grant_id", id);
        return reads.ofAccount(
                        account,
                        consistency,
                        now -> grants.find(account, id, Rows.labelsOf(caller)).map(row -> row.viewAt(now)))
                .dated(response)
                .orElseThrow(() -> new RefusedException(Refusal.GRANT_NOT_FOUND, "No grant has the id " + id));
    }

    private static List<GrantView> views(List<GrantRow> rows, Instant now) {
        return rows.stream().map(row -> row.viewAt(now)).toList();
    }
}
