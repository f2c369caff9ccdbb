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
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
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

    /** Oldest first. */
    Iterable<EntryView> through(End end, EntryFilter filter) {
        return () -> new Iterator<>() {
            private Iterator<Entry> page = Collections.emptyIterator();
            private long read;

            @Override
            public boolean hasNext() {
                if (!page.hasNext() && read < end.sequence()) {
                    List<Entry> next = page(filter, read, end);
                    read = next.size() < PAGE
                            ? end.sequence()
                            : next.get(PAGE - 1).sequence();
                    page = next.iterator();
                }
                return page.hasNext();
            }

            @Override
            public EntryView next() {
                return EntryView.of(page.next());
            }
        };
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
