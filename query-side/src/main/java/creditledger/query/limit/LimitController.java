package creditledger.query.limit;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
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
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reads")
class LimitController {
    private final Reads reads;
    private final SpendingLimits limits;

    LimitController(Reads reads, SpendingLimits limits) {
        this.reads = reads;
        this.limits = limits;
    }

    @Operation(summary = "List an account's spending limits, with what is used of each")
    @GetMapping("/v1/accounts/{account}/limits")
    Page<LimitView> listLimits(
            @PathVariable String account,
            LabelParameters filter,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            Caller caller,
            HttpServletResponse response) {
        Paging paging = new Paging("limits " + Parameters.account(account), cursor, limit);
        String after = paging.lastKey(id -> Parameters.reference("cursor", id)).orElse("");
        var found = reads.ofAccount(
                account,
                consistency,
                now -> limits.list(account, filter.labels(), caller, after, paging.rowsToFetch(), now));
        return paging.page(found.dated(response), LimitView::limitId);
    }
}
