package creditledger.query.balance;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Scope;
import creditledger.api.refusal.RefusedException;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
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
class BalanceHistoryController {
    private final Reads reads;
    private final BalanceHistories histories;

    BalanceHistoryController(Reads reads, BalanceHistories histories) {
        this.reads = reads;
        this.histories = histories;
    }

    @Operation(summary = "Get up to about 200 points of an account's balance over time, for a chart")
    @GetMapping("/v1/accounts/{account}/balance-history")
    BalanceHistories.BalanceHistory getBalanceHistory(
            @PathVariable String account,
            @RequestParam @Nullable Instant from,
            @RequestParam @Nullable Instant to,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletResponse response) {
        Parameters.account(account);
        if (from != null && to != null && from.isAfter(to)) {
            throw RefusedException.invalid("from", "must not be after to");
        }
        return reads.ofAccount(
                        account, consistency, now -> histories.between(account, from, requireNonNullElse(to, now)))
                .dated(response);
    }
}
