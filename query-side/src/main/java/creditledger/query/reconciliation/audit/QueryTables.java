package creditledger.query.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.EntryHash;
import creditledger.api.value.FindingKind;
import creditledger.query.fold.Changes;
import creditledger.query.projection.ProjectedTable;
import creditledger.query.reconciliation.replay.Discrepancy;
import creditledger.query.table.QueryDatabase;
import creditledger.store.StoreScan;
import creditledger.store.StoredEntry;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongFunction;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Reads the query tables in short snapshots, each of which holds exactly the entries up to one position in the feed. */
final class QueryTables {
    private static final int LOCK_PATIENCE_MILLIS = 8_000;

    private final JdbcTemplate sql;
    private final TransactionTemplate transactions;
    private final StoreScan store;

    QueryTables(DataSource database, StoreScan store) {
        this.sql = new JdbcTemplate(database);
        this.transactions = new TransactionTemplate(new DataSourceTransactionManager(database));
        this.store = store;
    }

    JdbcTemplate sql() {
        return sql;
    }

    /** The store is never behind the tables, so whatever the reader reads from it reaches the position. */
    <T> T inSnapshot(LongFunction<T> reader) {
        return requireNonNull(transactions.execute(transaction -> {
            sql.execute(QueryDatabase.BEGIN_READ.formatted(LOCK_PATIENCE_MILLIS));
            List<Long> position =
                    sql.query("select position from projection.progress", (row, number) -> row.getLong(1));
            if (position.size() != 1) {
                throw new IllegalStateException(
                        "The query tables have lost their place in the feed, and need a rebuild");
            }
            return reader.apply(position.get(0));
        }));
    }

    /** The tables that differ, for each account in a range that has any. */
    Map<String, Set<String>> differences(Changes expected, String from, String to) {
        Map<String, Set<String>> tables = new TreeMap<>();
        for (ProjectedTable<?> table : ProjectedTable.ALL) {
            table.accountsThatDiffer(sql, expected, "account >= ? and account < ?", from, to)
                    .forEach(account -> tables.computeIfAbsent(account, unused -> new TreeSet<>())
                            .add(table.name()));
        }
        return tables;
    }

    /**
     * Says which side is at fault. Damage does not leave a row that matches its own hash, so if the tables end with
     * such a row and the store lacks it, the store has lost it.
     */
    Discrepancy explain(String account, Set<String> differing) {
        List<StoredEntry> newest = inSnapshot(position -> sql.query(
                "select sequence, encode(hash, 'hex'), payload from projection.ledger_entry where account = ? order by sequence desc limit 2",
                (row, number) -> new StoredEntry(account, row.getLong(1), row.getString(2), 0, row.getString(3)),
                account));
        if (endsWithTrueEntry(newest)
                && !store.holds(account, newest.get(0).sequence(), newest.get(0).hash())) {
            return Discrepancy.brokenChain(
                    account, newest.get(0).sequence(), "was removed or replaced: the query tables still hold it");
        }
        return Discrepancy.drift(
                FindingKind.PROJECTION_DRIFT, account, "A replay differs from " + String.join(", ", differing));
    }

    private static boolean endsWithTrueEntry(List<StoredEntry> newestFirst) {
        String previous = newestFirst.size() > 1 ? newestFirst.get(1).hash() : EntryHash.START;
        try {
            return !newestFirst.isEmpty()
                    && EntryHash.of(newestFirst.get(0).entry(), previous)
                            .equals(newestFirst.get(0).hash());
        } catch (RuntimeException unreadable) {
            return false;
        }
    }
}
