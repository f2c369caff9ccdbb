package creditledger.query.export;

import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.query.entry.Entries;
import creditledger.query.entry.EntryFilter;
import creditledger.query.entry.Order;
import creditledger.query.freshness.Answer;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
import creditledger.query.table.BalanceRow;
import creditledger.query.table.EntryRow;
import creditledger.query.table.QueryDatabase;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Reads an account's entries up to a fixed one, a page at a time. No connection is held between pages. */
@Component
final class Exports {
    private static final int PAGE = 1_000;

    private final Reads reads;
    private final Entries entries;
    private final QueryDatabase tables;

    /** The entry that an export ends with, if the filter lets it through. */
    record End(long sequence, String hash) {}

    Exports(Reads reads, Entries entries, QueryDatabase tables) {
        this.reads = reads;
        this.entries = entries;
        this.tables = tables;
    }

    Answer<End> end(String account, Consistency consistency) {
        return reads.ofAccount(
                account,
                consistency,
                now -> tables.find(BalanceRow.class, account)
                        .map(row -> new End(row.sequence(), row.hash()))
                        .orElse(new End(0, EntryHash.START)));
    }

    /** Oldest first. Each page is read while the one before it is being sent. */
    void forEach(EntryFilter filter, End end, Consumer<EntryView> sender) {
        List<Entry> page = end.sequence() == 0 ? List.of() : page(filter, 0, end);
        while (!page.isEmpty()) {
            long last = page.get(page.size() - 1).sequence();
            CompletableFuture<List<Entry>> next = page.size() < PAGE
                    ? CompletableFuture.completedFuture(List.of())
                    : CompletableFuture.supplyAsync(
                            () -> page(filter, last, end), task -> new Thread(task, "export-ahead").start());
            page.forEach(entry -> sender.accept(EntryView.of(entry)));
            page = await(next);
        }
    }

    private static List<Entry> await(CompletableFuture<List<Entry>> page) {
        try {
            return page.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    private List<Entry> page(EntryFilter filter, long after, End end) {
        return reads.ofAccount(filter.account(), Consistency.EVENTUAL, now -> {
                    requireStillThere(filter.account(), end);
                    return entries.list(filter, Order.ASC, Optional.of(after), PAGE).stream()
                            .filter(entry -> entry.sequence() <= end.sequence())
                            .toList();
                })
                .value();
    }

    /** Tables that are being refilled would otherwise end the export early, and it would look whole. */
    private void requireStillThere(String account, End end) {
        Optional<EntryRow> last = tables.find(EntryRow.class, new EntryRow.Key(account, end.sequence()));
        if (last.isEmpty() || !last.get().entry().hash().equals(end.hash())) {
            throw new RefusedException(Refusal.UNAVAILABLE, "The query tables are being refilled");
        }
    }
}
