package creditledger.regions.cell;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.value.Balance;
import creditledger.store.EntryReader;
import creditledger.store.Feed;
import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import creditledger.store.LookupResult;
import creditledger.store.Probe;
import creditledger.store.Slice;
import creditledger.store.StoredEntry;
import creditledger.store.StoredJson;
import java.sql.ResultSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** This cell's copies of budgets. They follow the feed, so spending in a region writes no more than it does at home. */
public final class BudgetCopies {
    private static final Logger LOG = LoggerFactory.getLogger(BudgetCopies.class);
    private static final int ENTRIES_PER_ROUND = 5_000;

    private static final String SAVE = """
            insert into ledger.budget as b values (?, ?, ?, ?, now(), ?, now())
            on conflict (account, budget_id) do update set copy = excluded.copy, changed = excluded.changed,
                due_at = case when b.changed = excluded.changed then b.due_at else least(b.due_at, now()) end,
                undelivered_since = case when b.changed = excluded.changed then b.undelivered_since else least(b.undelivered_since, now()) end""";

    private final JdbcTemplate sql;
    private final TransactionTemplate transactions;
    private final EntryReader reader;
    private final Feed feed;
    private final String self;

    /** An account's totals and its budgets by id, as of one entry. */
    public record AccountBudgets(String account, long sequence, Balance balance, List<BudgetCopy> copies) {}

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
            CopyFold fold = new CopyFold(self, stored(accounts, new HashSet<>()));
            sql.query("""
                    select account, min(sequence) from ledger.event
                    where position > (select position from ledger.budget_progress) and account || '' = any (?)
                    group by account""", (ResultSet row) -> fold(row.getString(1), row.getLong(2) - 1, Long.MAX_VALUE, fold), (Object)
                    accounts.toArray(String[]::new));
            LookupResult heads =
                    reader.lookUp(accounts.stream().map(Probe::head).toList());
            var copies = fold.copies().stream().collect(Collectors.groupingBy(BudgetCopy::account));
            return accounts.stream()
                    .map(account -> new AccountBudgets(
                            account,
                            heads.get(Probe.head(account))
                                    .map(StoredEntry::sequence)
                                    .orElse(0L),
                            heads.get(Probe.head(account))
                                    .map(head -> head.entry().balance())
                                    .orElse(Balance.ZERO),
                            copies.getOrDefault(account, List.of())))
                    .toList();
        }));
    }

    /** The copies as far as they have been folded. */
    public List<BudgetCopy> inTable(List<String> accounts) {
        return new CopyFold(self, stored(accounts, new HashSet<>())).copies();
    }

    /** The next accounts that have had a budget: with one peer, or with any. */
    public List<String> accountsAfter(@Nullable String peer, String account, int limit) {
        return sql.query(
                "select distinct account from ledger.budget where peer = coalesce(?, peer) and account > ? order by account limit ?",
                (row, number) -> row.getString(1),
                peer,
                account,
                limit);
    }

    /** Makes the copies that are shared with a peer due again. No account means all. */
    public void resend(String peer, @Nullable String account) {
        sql.update("""
                update ledger.budget set due_at = now(), undelivered_since = least(undelivered_since, now())
                where (account, budget_id) in (
                    select account, budget_id from ledger.budget where peer = ? and (?::text is null or account = ?)
                    order by account, budget_id for update)""", peer, account, account);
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

    private void fold(String account, long afterSequence, long throughPosition, CopyFold fold) {
        for (long after = afterSequence; ; ) {
            Slice<StoredEntry> next = reader.after(account, after, throughPosition, ENTRIES_PER_ROUND, Slice.BYTES);
            next.items().forEach(stored -> fold.apply(stored.entry()));
            if (!next.full()) {
                return;
            }
            after = next.last().sequence();
        }
    }

    private void save(List<Entry> entries) {
        Set<BudgetCopy> unchanged = new HashSet<>();
        CopyFold fold = new CopyFold(
                self, stored(entries.stream().map(Entry::account).distinct().toList(), unchanged));
        entries.forEach(fold::apply);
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

    /** The table's copies. One that cannot be read is folded again from its account's entries, and is not added to {@code read}. */
    private List<BudgetCopy> stored(List<String> accounts, Set<BudgetCopy> read) {
        Set<String> damaged = new HashSet<>();
        sql.query(
                "select * from ledger.budget where account = any (?)",
                (ResultSet row) -> {
                    try {
                        read.add(BudgetCopy.read(row));
                    } catch (RuntimeException e) {
                        damaged.add(row.getString("account"));
                    }
                },
                (Object) accounts.toArray(String[]::new));
        CopyFold again = new CopyFold(self, List.of());
        for (String account : damaged) {
            LOG.warn(
                    "A stored copy of a budget of {} cannot be read, so the account's entries are read instead",
                    account);
            fold(
                    account,
                    0,
                    requireNonNull(sql.queryForObject("select position from ledger.budget_progress", Long.class)),
                    again);
        }
        // Of two copies of one budget a fold keeps the later, and only the stored one knows whether it was delivered.
        return Stream.concat(again.copies().stream(), read.stream()).toList();
    }
}
