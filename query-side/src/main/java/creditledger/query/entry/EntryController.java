package creditledger.query.entry;

import creditledger.api.access.Scope;
import creditledger.api.entry.EntryView;
import creditledger.query.entry.Entries.Order;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Goal.Mark;
import creditledger.query.freshness.Reads;
import creditledger.query.freshness.ResponseBudget;
import creditledger.store.Slice;
import creditledger.store.StoredEntry;
import creditledger.web.LabelParameters;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reads")
class EntryController {
    private final Reads reads;
    private final Entries entries;
    private final ResponseBudget responses;

    EntryController(Reads reads, Entries entries, ResponseBudget responses) {
        this.reads = reads;
        this.entries = entries;
        this.responses = responses;
    }

    @Operation(summary = "List an account's entries, newest first")
    @GetMapping("/v1/accounts/{account}/entries")
    Page<EntryView> listEntries(
            @PathVariable String account,
            @RequestParam @Nullable String type,
            @RequestParam(name = "operation_id") @Nullable String operationId,
            @RequestParam @Nullable Long sequence,
            @RequestParam @Nullable Instant from,
            @RequestParam @Nullable Instant to,
            LabelParameters labels,
            @RequestParam(defaultValue = "desc") Order order,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletRequest request,
            HttpServletResponse response) {
        EntryFilter filter = EntryFilter.parse(account, type, operationId, from, to)
                .with(labels)
                .at(sequence);
        Paging paging = new Paging("entries " + account + " " + order.code(), cursor, limit);
        Optional<Long> last = paging.lastKey(Long::valueOf);
        var selected =
                reads.ofAccount(account, consistency, now -> entries.select(filter, order, last, paging.rowsToFetch()));
        Page<Mark> page = paging.page(selected.dated(response), Mark::number);
        Slice<StoredEntry> fetched = responses.open(request).read(bytes -> entries.fetch(account, page.data(), bytes));
        boolean cutShort = fetched.items().size() < page.data().size();
        return new Page<>(
                fetched.items().stream()
                        .map(StoredEntry::entry)
                        .map(EntryView::of)
                        .toList(),
                cutShort ? paging.cursorAfter(fetched.last().sequence()) : page.nextCursor());
    }
}
