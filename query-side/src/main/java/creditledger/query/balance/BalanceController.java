package creditledger.query.balance;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Ids;
import creditledger.query.freshness.Answer;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.LongPolls;
import creditledger.query.freshness.Reads;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reads")
class BalanceController {
    private final Reads reads;
    private final Balances balances;
    private final LongPolls polls;

    BalanceController(Reads reads, Balances balances, LongPolls polls) {
        this.reads = reads;
        this.balances = balances;
        this.polls = polls;
    }

    @Operation(summary = "List the balances of accounts, by id")
    @GetMapping("/v1/accounts")
    Page<BalanceView> listAccounts(
            @RequestParam(defaultValue = "") String prefix,
            @RequestParam @Nullable String contains,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletResponse response) {
        if (!prefix.isEmpty() && !Ids.isPrefix(prefix)) {
            throw RefusedException.invalid("prefix", "must be the start of an account's id");
        }
        String part = contains == null ? null : SearchParameter.parse(contains);
        Paging paging = new Paging("accounts", cursor, limit);
        String after = paging.lastKey(Parameters::account).orElse("");
        var rows = reads.ofAllAccounts(
                consistency,
                now -> part == null
                        ? balances.list(prefix, after, paging.rowsToFetch())
                        : balances.search(part, prefix, after, paging.rowsToFetch()));
        return paging.page(rows.dated(response), BalanceView::account);
    }

    /** Only a long poll returns a future, so that a plain read pays for no second dispatch. */
    @Operation(summary = "Get an account's balance: now, at a past time, or after its next entry")
    @ApiResponse(responseCode = "200", content = @Content(schema = @Schema(implementation = BalanceView.class)))
    @GetMapping("/v1/accounts/{account}/balance")
    @SuppressWarnings("FutureReturnValueIgnored") // Spring goes by the type of the value.
    Object getBalance(
            Caller caller,
            @PathVariable String account,
            @RequestParam @Nullable Instant at,
            @RequestParam @Nullable Long after,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletResponse response) {
        Parameters.account(account);
        if (after == null) {
            return balance(account, at, consistency).dated(response);
        }
        if (after < 0 || at != null) {
            throw RefusedException.invalid("after", after < 0 ? "must be 0 or more" : "cannot be combined with at");
        }
        BalanceView current = Answer.fresh(balances.current(account)).dated(response);
        return current.sequence() > after
                ? current
                : polls.awaitAccount(caller, account, after).thenApply(moved -> balances.current(account));
    }

    private Answer<BalanceView> balance(String account, @Nullable Instant at, Consistency consistency) {
        if (at != null) {
            return reads.ofAccount(account, consistency, now -> balances.at(account, at));
        }
        return consistency == Consistency.FRESH
                ? Answer.fresh(balances.current(account))
                : reads.ofAccount(account, consistency, now -> balances.projected(account));
    }
}
