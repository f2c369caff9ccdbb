package creditledger.query.balance;

import creditledger.api.entry.Entry;
import creditledger.api.value.Ids;
import creditledger.query.entry.Entries;
import creditledger.store.EntryReader;
import creditledger.store.Probe;
import creditledger.store.StoredEntry;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;
import org.springframework.stereotype.Component;

/** Finds balances: the current one in the event store, the others through the query tables. */
@Component
public final class Balances {

    private final EntryReader store;
    private final BalanceRows rows;
    private final Entries entries;

    interface BalanceRows extends Repository<BalanceRow, String> {
        Optional<BalanceRow> findById(String account);

        @NativeQuery("""
                select * from account_balance
                where account >= :first and account > :after and account < :last order by account limit :rows""")
        List<BalanceRow> between(String first, String after, String last, int rows);

        @NativeQuery("""
                select b.* from accounts_containing(:part, :prefix, :after, :rows) with ordinality found (id, place),
                lateral (select * from account_balance where account = found.id limit 1) b order by place""")
        List<BalanceRow> containing(String part, String prefix, String after, int rows);
    }

    Balances(EntryReader store, BalanceRows rows, Entries entries) {
        this.store = store;
        this.rows = rows;
        this.entries = entries;
    }

    /** Every entry carries the balance that it left, so this is one probe and needs no projection. */
    BalanceView current(String account) {
        return after(account, store.find(Probe.head(account)).map(StoredEntry::entry));
    }

    BalanceView projected(String account) {
        return rows.findById(account).map(BalanceRow::view).orElseGet(() -> BalanceView.empty(account));
    }

    public BalanceView at(String account, Instant time) {
        return after(account, entries.latestAt(account, time));
    }

    public List<BalanceView> list(String prefix, String after, int count) {
        return rows.between(prefix, after, prefix + Ids.AFTER_ALL, count).stream()
                .map(BalanceRow::view)
                .toList();
    }

    List<BalanceView> search(String searchText, String prefix, String after, int count) {
        return rows.containing(searchText, prefix, after, count).stream()
                .map(BalanceRow::view)
                .toList();
    }

    static BalanceView after(String account, Optional<Entry> entry) {
        return entry.map(BalanceView::after).orElseGet(() -> BalanceView.empty(account));
    }
}
