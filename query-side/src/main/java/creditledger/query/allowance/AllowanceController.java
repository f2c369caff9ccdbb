package creditledger.query.allowance;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.query.allowance.AllowanceView.AllowanceStatus;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
import creditledger.query.table.Row;
import creditledger.query.table.Rows;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reads")
class AllowanceController {
    private final Reads reads;
    private final AllowanceRows rows;

    /** Leaves out the allowances that are restricted to others than the {@code reader}. */
    interface AllowanceRows extends Repository<AllowanceRow, Row.Key> {
        @NativeQuery("""
                select * from allowance
                where account = :account and allowance_id = :id and may_see(cast(:reader as jsonb), applies_to)""")
        Optional<AllowanceRow> find(String account, String id, String reader);

        /** Merges one range of the index for each key, which is an account and a status. */
        @NativeQuery("""
                select r.* from unnest(cast(:keys as text[])) k (wanted), lateral (
                    select * from allowance where account || ' ' || status = k.wanted and sequence < :before
                      and may_see(cast(:reader as jsonb), applies_to)
                    order by sequence desc limit :rows) r
                order by sequence desc limit :rows""")
        List<AllowanceRow> newestFirst(String[] keys, long before, String reader, int rows);
    }

    AllowanceController(Reads reads, AllowanceRows rows) {
        this.reads = reads;
        this.rows = rows;
    }

    @Operation(summary = "List an account's allowances, newest first")
    @GetMapping("/v1/accounts/{account}/allowances")
    Page<AllowanceView> listAllowances(
            @PathVariable String account,
            @RequestParam @Nullable AllowanceStatus status,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            Caller caller,
            HttpServletResponse response) {
        Paging paging = new Paging("allowances " + Parameters.account(account), cursor, limit);
        long before = paging.lastKey(Long::parseLong).orElse(Long.MAX_VALUE);
        String[] keys = (status == null ? Stream.of(AllowanceStatus.values()) : Stream.of(status))
                .map(wanted -> account + " " + wanted.code())
                .toArray(String[]::new);
        var found = reads.ofAccount(
                account,
                consistency,
                now -> rows.newestFirst(keys, before, Rows.labelsOf(caller), paging.rowsToFetch()).stream()
                        .map(AllowanceRow::view)
                        .toList());
        return paging.page(found.dated(response), AllowanceView::sequence);
    }

    @Operation(summary = "Get an allowance")
    @GetMapping("/v1/accounts/{account}/allowances/{id}")
    AllowanceView getAllowance(
            @PathVariable String account,
            @PathVariable String id,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            Caller caller,
            HttpServletResponse response) {
        Parameters.account(account);
        Parameters.reference("allowance_id", id);
        return reads.ofAccount(
                        account,
                        consistency,
                        now -> rows.find(account, id, Rows.labelsOf(caller)).map(AllowanceRow::view))
                .dated(response)
                .orElseThrow(() -> new RefusedException(Refusal.ALLOWANCE_NOT_FOUND, "No allowance has the id " + id));
    }
}
