package creditledger.query.grant;

import creditledger.api.access.Scope;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
import creditledger.web.Paging;
import creditledger.query.table.GrantRow;
import creditledger.query.table.QueryDatabase;
import creditledger.query.view.GrantView;
import creditledger.web.Page;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Sorts an account's active grants when asked. An index of what is left in them would slow every hold and capture. */
@RestController
@Requires(Scope.READ)
@Tag(name = "Reads")
class SpendingOrderController {
    private static final String LIST = """
            select * from projection.credit_grant
            where account || ' ' || cast(revoked as text) = :account || ' false'
              and coalesce(expires_at, 'infinity') > :now and (remaining > 0 or held > 0)
              and (:last = '' or (priority, coalesce(expires_at, 'infinity'), sequence) > (
                select priority, coalesce(expires_at, 'infinity'), sequence from projection.credit_grant
                where account = :account and grant_id = :last))
            order by priority, coalesce(expires_at, 'infinity'), sequence limit :rows
            """;

    private final Reads reads;
    private final QueryDatabase tables;

    SpendingOrderController(Reads reads, QueryDatabase tables) {
        this.reads = reads;
        this.tables = tables;
    }

    @Operation(summary = "List an account's active grants that have credits, in the order they will be spent")
    @GetMapping("/v1/accounts/{account}/spending-order")
    Page<GrantView> listGrantsInSpendingOrder(
            @PathVariable String account,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletResponse response) {
        Paging paging = new Paging("spending-order " + Parameters.account(account), cursor, limit);
        String last = paging.lastKey(id -> Parameters.reference("cursor", id)).orElse("");
        var rows = reads.ofAccount(account, consistency, now -> list(account, last, paging.rowsToFetch(), now));
        return paging.page(rows.dated(response), GrantView::grantId);
    }

    private List<GrantView> list(String account, String last, int rows, Instant now) {
        return tables
                .select(GrantRow.class, LIST, Map.of("account", account, "now", now, "last", last, "rows", rows))
                .stream()
                .map(row -> row.viewAt(now))
                .toList();
    }
}
