package creditledger.query.balance;

import creditledger.api.entry.Entry;
import creditledger.query.entry.Entries;
import creditledger.query.table.BalanceRow;
import creditledger.query.table.QueryDatabase;
import creditledger.query.view.BalanceView;
import creditledger.store.EntryReader;
import creditledger.store.Probe;
import creditledger.store.StoredEntry;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Finds balances: the current one in the event store, the others in the query tables. */
@Component
public final class Balances {
    /** Sorts after every character of an id. */
    private static final String LAST = "~";

    private final EntryReader store;
    private final QueryDatabase tables;
    private final Entries entries;

    Balances(EntryReader store, QueryDatabase tables, Entries entries) {
        this.store = store;
        this.tables = tables;
        this.entries = entries;
    }

    /** Every entry carries the balance that it left, so this is one probe and needs no projection. */
    BalanceView current(String account) {
        return after(account, store.find(Probe.head(account)).map(StoredEntry::entry));
    }

    BalanceView projected(String account) {
        return tables.find(BalanceRow.class, account).map(BalanceRow::view).orElseGet(() -> BalanceView.empty(account));
    }

    public BalanceView at(String account, Instant time) {
        return after(account, entries.latestAt(account, time));
    }

    public List<BalanceView> list(String prefix, String after, int rows) {
        String statement = """
                select * from projection.account_balance
                where account >= :first and account > :after and account < :last order by account limit :rows
                """;
        return tables
                .select(
                        BalanceRow.class,
                        statement,
                        Map.of("first", prefix, "after", after, "last", prefix + LAST, "rows", rows))
                .stream()
                .map(BalanceRow::view)
                .toList();
    }

    static BalanceView after(String account, Optional<Entry> entry) {
        return entry.map(BalanceView::after).orElseGet(() -> BalanceView.empty(account));
    }
}
