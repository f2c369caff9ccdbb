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
import creditledger.store.EntryReader;
import creditledger.store.ReadBudget;
import creditledger.store.Slice;
import creditledger.store.StoredEntry;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Reads an account's entries up to a fixed one, a page at a time. No connection is held between pages. */
@Component
final class Exports {
    private static final int PAGE = 1_000;

    private final Reads reads;
    private final Entries entries;
    private final QueryDatabase tables;
    private final EntryReader store;

    /** The entry that an export ends with, if the filter lets it through. */
    record End(long sequence, String hash) {}

    Exports(Reads reads, Entries entries, QueryDatabase tables, EntryReader store) {
        this.reads = reads;
        this.entries = entries;
        this.tables = tables;
        this.store = store;
    }

    Answer<End> end(String account, Consistency consistency) {
        return reads.ofAccount(
                account,
                consistency,
                now -> tables.find(BalanceRow.class, account)
                        .map(row -> new End(row.sequence(), row.hash()))
                        .orElse(new End(0, EntryHash.START)));
    }

    /** Oldest first. The query tables say which entries match, and the store has their bodies. */
    void forEach(EntryFilter filter, End end, ReadBudget.Share share, Consumer<EntryView> sender) {
        for (long last = 0; last < end.sequence(); ) {
            List<Long> sequences = sequencesAfter(filter, last, end);
            send(filter.account(), sequences, share, sender);
            last = sequences.size() < PAGE ? end.sequence() : sequences.get(PAGE - 1);
        }
        // Each hash covers the entries before it, so this one vouches for all that was sent.
        if (end.sequence() > 0
                && store.after(filter.account(), end.sequence() - 1, 1).stream()
                        .noneMatch(stored -> stored.hash().equals(end.hash()))) {
            throw lostEntries();
        }
    }

    private void send(String account, List<Long> sequences, ReadBudget.Share share, Consumer<EntryView> sender) {
        for (int sent = 0; sent < sequences.size(); ) {
            List<Long> rest = sequences.subList(sent, sequences.size());
            Slice<StoredEntry> slice = share.read(bytes -> store.at(account, rest, bytes));
            int count = slice.items().size();
            if (count == 0 || slice.last().sequence() != rest.get(count - 1)) {
                throw lostEntries();
            }
            slice.items().forEach(stored -> sender.accept(EntryView.of(stored.entry())));
            sent += count;
        }
    }

    private static RefusedException lostEntries() {
        return new RefusedException(Refusal.UNAVAILABLE, "The store has lost entries that the query tables hold");
    }

    private List<Long> sequencesAfter(EntryFilter filter, long after, End end) {
        return reads.ofAccount(filter.account(), Consistency.EVENTUAL, now -> {
                    requireStillThere(filter.account(), end);
                    return entries.list(filter, Order.ASC, Optional.of(after), PAGE).stream()
                            .map(Entry::sequence)
                            .filter(sequence -> sequence <= end.sequence())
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
