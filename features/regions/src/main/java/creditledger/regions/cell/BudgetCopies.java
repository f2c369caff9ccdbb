package creditledger.regions.cell;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.value.Balance;
import creditledger.store.EntryReader;
import creditledger.store.Feed;
import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import creditledger.store.Findings;
import creditledger.store.Probe;
import creditledger.store.Slice;
import creditledger.store.StoredEntry;
import creditledger.store.StoredJson;
import java.sql.ResultSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** This cell's copies of budgets. They follow the feed, so spending in a region writes no more than it does at home. */
public final class BudgetCopies {
    private static final int ENTRIES_PER_ROUND = 5_000;

    private static final String SAVE = """
            insert into ledger.budget as b values (?, ?, ?, ?, now(), ?)
            on conflict (account, budget_id) do update set copy = excluded.copy, changed = excluded.changed,
                due_at = case when b.changed = excluded.changed then b.due_at else least(b.due_at, now()) end""";

    private final JdbcTemplate sql;
    private final TransactionTemplate transactions;
    private final EntryReader reader;
    private final Feed feed;
    private final String self;

    /** An account's totals and its budgets by id, as of one entry. */
    public record AccountBudgets(String account, Balance balance, List<BudgetCopy> copies) {}

    public BudgetCopies(DataSource database, Cells cells) {
        this.sql = new JdbcTemplate(database);
        this.transactions = new TransactionTemplate(new DataSourceTransactionManager(database));
        this.reader = new EntryReader(database);
        this.feed = new Feed(database);
        this.self = cells.self();
    }

    /** Includes every entry acknowledged before the call, by folding those that the table does not hold yet. */
    public List<AccountBudgets> of(List<String> accounts) {
        return requireNonNull(transactions.execute(transaction -> {
            sql.execute("set transaction isolation level repeatable read, read only");
            CopyFold fold = new CopyFold(self, stored(accounts));
            sql.query("""
                    select account, min(sequence) from ledger.event
                    where position > (select position from ledger.budget_progress) and account || '' = any (?)
                    group by account""", (ResultSet row) -> foldFrom(row.getString(1), row.getLong(2), fold), (Object)
                    accounts.toArray(String[]::new));
            Findings heads = reader.lookUp(accounts.stream().map(Probe::head).toList());
            var copies = fold.copies().stream().collect(Collectors.groupingBy(BudgetCopy::account));
            return accounts.stream()
                    .map(account -> new AccountBudgets(
                            account,
                            heads.get(Probe.head(account))
                                    .map(head -> head.entry().balance())
                                    .orElse(Balance.ZERO),
                            copies.getOrDefault(account, List.of())))
                    .toList();
        }));
    }

    /** The next accounts that have had a budget. */
    public List<String> accountsAfter(String account, int limit) {
        return sql.query(
                "select distinct account from ledger.budget where account > ? order by account limit ?",
                (row, number) -> row.getString(1),
                account,
                limit);
    }

    /** Whether the feed has entries that the table does not hold yet. */
    public boolean behind() {
        return requireNonNull(sql.queryForObject(
                "select exists (select from ledger.budget_progress where position < (select max(position) from ledger.event))",
                Boolean.class));
    }

    /** Folds the next entries into the table, and returns whether there may be more. The row lock fences a former lease holder. */
    public boolean follow() {
        return requireNonNull(transactions.execute(transaction -> {
            Long progress = sql.queryForObject("select position from ledger.budget_progress for update", Long.class);
            FeedPosition place = sql
                    .query(
                            "select position, encode(hash, 'hex') from ledger.event where position <= ? order by position desc limit 1",
                            (row, number) -> new FeedPosition(row.getLong(1), row.getString(2)),
                            progress)
                    .stream()
                    .findFirst()
                    .orElse(FeedPosition.START);
            Slice<FeedItem> next = feed.after(place, ENTRIES_PER_ROUND);
            if (!next.items().isEmpty()) {
                save(next.items().stream().map(item -> item.stored().entry()).toList());
                sql.update(
                        "update ledger.budget_progress set position = ?",
                        next.last().position());
            }
            return next.full();
        }));
    }

    private void foldFrom(String account, long sequence, CopyFold fold) {
        for (long after = sequence - 1; ; ) {
            Slice<StoredEntry> next = reader.after(account, after, Long.MAX_VALUE, ENTRIES_PER_ROUND, Slice.BYTES);
            next.items().forEach(stored -> fold.apply(stored.entry()));
            if (!next.full()) {
                return;
            }
            after = next.last().sequence();
        }
    }

    private void save(List<Entry> entries) {
        List<BudgetCopy> before =
                stored(entries.stream().map(Entry::account).distinct().toList());
        CopyFold fold = new CopyFold(self, before);
        entries.forEach(fold::apply);
        Set<BudgetCopy> unchanged = new HashSet<>(before);
        sql.batchUpdate(
                SAVE,
                fold.copies().stream()
                        .filter(copy -> !unchanged.contains(copy))
                        .sorted(BudgetCopy.LOCK_ORDER)
                        .map(copy -> new Object[] {
                            copy.account(),
                            copy.budget().id(),
                            copy.peer(),
                            copy.changed(),
                            StoredJson.MAPPER.writeValueAsString(copy.budget())
                        })
                        .toList());
    }

    private List<BudgetCopy> stored(List<String> accounts) {
        return sql.query(
                "select * from ledger.budget where account = any (?)", (row, number) -> BudgetCopy.read(row), (Object)
                        accounts.toArray(String[]::new));
    }
}
