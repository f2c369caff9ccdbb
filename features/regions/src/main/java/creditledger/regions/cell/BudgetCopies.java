package creditledger.regions.cell;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.value.Balance;
import creditledger.store.EntryCodec;
import creditledger.store.EntryReader;
import creditledger.store.Findings;
import creditledger.store.Probe;
import creditledger.store.StoredJson;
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

    /** Spares parsing the others. A caller's text can only make it match more. */
    private static final String MAY_CONCERN_A_BUDGET =
            "(strpos(payload, 'budget') > 0 or strpos(payload, '\"revoked\":true') > 0)";

    private static final String SAVE = """
            insert into ledger.budget as b values (?, ?, ?, ?, now(), ?)
            on conflict (account, budget_id) do update set copy = excluded.copy, changed = excluded.changed,
                due_at = case when b.changed = excluded.changed then b.due_at else least(b.due_at, now()) end""";

    private final JdbcTemplate sql;
    private final TransactionTemplate transactions;
    private final EntryReader reader;
    private final String self;

    /** An account's totals and its budgets by id, as of one entry. */
    public record Standing(String account, Balance balance, List<BudgetCopy> copies) {}

    public BudgetCopies(DataSource database, Cells cells) {
        this.sql = new JdbcTemplate(database);
        this.transactions = new TransactionTemplate(new DataSourceTransactionManager(database));
        this.reader = new EntryReader(database);
        this.self = cells.self();
    }

    /** Includes every entry acknowledged before the call, by folding those that the table does not hold yet. */
    public List<Standing> of(List<String> accounts) {
        return requireNonNull(transactions.execute(transaction -> {
            sql.execute("set transaction isolation level repeatable read, read only");
            CopyFold fold = new CopyFold(self, stored(accounts));
            entries("position > (select position from ledger.budget_progress) and account || '' = any (?)", (Object)
                            accounts.toArray(String[]::new))
                    .forEach(fold::apply);
            Findings heads = reader.lookUp(accounts.stream().map(Probe::head).toList());
            var copies = fold.copies().stream().collect(Collectors.groupingBy(BudgetCopy::account));
            return accounts.stream()
                    .map(account -> new Standing(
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

    /** Folds the next entries into the table, unless another node is at it. Returns whether there are more. */
    public boolean follow() {
        return requireNonNull(transactions.execute(transaction -> {
            List<Long> place = sql.query("""
                    select position from ledger.budget_progress
                    where position < (select max(position) from ledger.event) for update skip locked""", (row, number) -> row.getLong(1));
            if (place.isEmpty()) {
                return false;
            }
            long end = requireNonNull(sql.queryForObject("select max(position) from ledger.event", Long.class));
            long through = Math.min(end, place.get(0) + ENTRIES_PER_ROUND);
            save(entries("position > ? and position <= ?", place.get(0), through));
            sql.update("update ledger.budget_progress set position = ?", through);
            return through < end;
        }));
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
                        .sorted(BudgetOutbox.LOCK_ORDER)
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

    private List<Entry> entries(String condition, Object... values) {
        return sql.query(
                "select account, sequence, encode(hash, 'hex'), payload from ledger.event where %s and %s order by position"
                        .formatted(condition, MAY_CONCERN_A_BUDGET),
                (row, number) ->
                        EntryCodec.decode(row.getString(1), row.getLong(2), row.getString(3), row.getString(4)),
                values);
    }
}
