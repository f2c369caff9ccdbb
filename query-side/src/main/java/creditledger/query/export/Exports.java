package creditledger.query.export;

import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.query.entry.Entries;
import creditledger.query.entry.Entries.Order;
import creditledger.query.entry.EntryFilter;
import creditledger.query.freshness.Answer;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Goal.Mark;
import creditledger.query.freshness.Reads;
import creditledger.query.table.QueryDatabase;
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

    Exports(Reads reads, Entries entries, QueryDatabase tables) {
        this.reads = reads;
        this.entries = entries;
        this.tables = tables;
    }

    /** The entry that an export ends with, if the filter lets it through. */
    Answer<Mark> end(String account, Consistency consistency) {
        return reads.ofAccount(account, consistency, now -> Mark.projected(account, tables));
    }

    /** Oldest first. The query tables say which entries match, and the store has their bodies. */
    void forEach(EntryFilter filter, Mark end, ReadBudget.Share share, Consumer<EntryView> sender) {
        for (long last = 0; last < end.number(); ) {
            List<Mark> page = selectAfter(filter, last, end);
            send(filter.account(), page, share, sender);
            last = page.size() < PAGE ? end.number() : page.get(PAGE - 1).number();
        }
    }

    private void send(String account, List<Mark> page, ReadBudget.Share share, Consumer<EntryView> sender) {
        for (int sent = 0; sent < page.size(); ) {
            List<Mark> rest = page.subList(sent, page.size());
            Slice<StoredEntry> slice = share.read(bytes -> entries.fetch(account, rest, bytes));
            slice.items().forEach(stored -> sender.accept(EntryView.of(stored.entry())));
            sent += slice.items().size();
        }
    }

    private List<Mark> selectAfter(EntryFilter filter, long after, Mark end) {
        return reads.ofAccount(filter.account(), Consistency.EVENTUAL, now -> {
                    // Tables that have lost the last entry would end the export early, and it would look whole.
                    if (!entries.holds(filter.account(), end)) {
                        throw new RefusedException(Refusal.UNAVAILABLE, "The query tables are being refilled");
                    }
                    return entries.select(filter, Order.ASC, Optional.of(after), PAGE).stream()
                            .filter(entry -> entry.number() <= end.number())
                            .toList();
                })
                .value();
    }
}
