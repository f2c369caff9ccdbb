package creditledger.query.usage;

import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
import creditledger.query.table.QueryDatabase;
import creditledger.web.LabelParameters;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reporting")
class UsageReadController {
    private static final int PATIENCE_SECONDS = 2;

    /** A sum over several labels can take seconds, so usage gets only half of the connections that reads share. */
    private final Semaphore turns = new Semaphore(4, true);

    private final Reads reads;
    private final QueryDatabase tables;

    UsageReadController(Reads reads, QueryDatabase tables) {
        this.reads = reads;
        this.tables = tables;
    }

    @Operation(summary = "List what an account captured and refunded, by period and by label, oldest first")
    @GetMapping("/v1/accounts/{account}/usage")
    Page<Usage> listUsage(
            @PathVariable String account,
            @RequestParam Instant from,
            @RequestParam Instant to,
            @RequestParam @Nullable Interval interval,
            @RequestParam(name = "time_zone", defaultValue = "UTC") String timeZone,
            @RequestParam(name = "group_by") @Nullable String groupBy,
            LabelParameters labels,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletResponse response)
            throws InterruptedException {
        var selection = new Selection(Parameters.account(account), labels.labels(), UsageQuery.parseKeys(groupBy));
        var query = new UsageQuery(selection, from, to, interval, Parameters.zone(timeZone));
        return page(query, new Paging(query.listName(), cursor, limit), consistency, response);
    }

    @Operation(summary = "List what all accounts captured and refunded, by period, account and label, oldest first")
    @GetMapping("/v1/usage")
    Page<Usage> listUsageOfAllAccounts(
            @RequestParam Instant from,
            @RequestParam Instant to,
            @RequestParam @Nullable Interval interval,
            @RequestParam(name = "time_zone", defaultValue = "UTC") String timeZone,
            @RequestParam(name = "group_by") @Nullable String groupBy,
            LabelParameters labels,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletResponse response)
            throws InterruptedException {
        var selection = new Selection(null, labels.labels(), UsageQuery.parseKeys(groupBy));
        var query = new UsageQuery(selection, from, to, interval, Parameters.zone(timeZone));
        return page(query, new Paging(query.listName(), cursor, limit), consistency, response);
    }

    private Page<Usage> page(UsageQuery query, Paging paging, Consistency consistency, HttpServletResponse response)
            throws InterruptedException {
        Optional<Usage.Cursor> last = paging.lastKey(Usage.Cursor::parse);
        Function<Instant, List<Usage>> reader = now -> query.list(tables, last, paging.rowsToFetch());
        String account = query.selection().account();
        if (!turns.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            throw new RefusedException(Refusal.UNAVAILABLE, "This node is busy with other reads of usage. Retry");
        }
        try {
            var rows = account == null
                    ? reads.ofAllAccounts(consistency, reader)
                    : reads.ofAccount(account, consistency, reader);
            return paging.page(rows.dated(response), Usage::cursor);
        } finally {
            turns.release();
        }
    }
}
