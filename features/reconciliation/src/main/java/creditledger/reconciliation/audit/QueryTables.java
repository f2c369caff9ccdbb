package creditledger.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.EntryHash;
import creditledger.api.value.FindingKind;
import creditledger.query.projection.Courtesy;
import creditledger.query.projection.ProjectedTable;
import creditledger.query.table.QueryDatabase;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.store.StoreScan;
import creditledger.store.StoredEntry;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.LongFunction;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Reads the query tables in snapshots, each of which holds exactly the entries up to one position in the feed. */
final class QueryTables {
    private static final int LOCK_PATIENCE_MILLIS = 8_000;

    private static final int BLOCKS_PER_QUERY = 512;
    private static final String IN_RANGE = "account >= ? and account < ?";

    private final JdbcTemplate sql;
    private final TransactionTemplate transactions;
    private final StoreScan store;

    QueryTables(DataSource database, StoreScan store) {
        this.sql = new JdbcTemplate(database);
        this.transactions = new TransactionTemplate(new DataSourceTransactionManager(database));
        this.store = store;
    }

    /** The store is never behind the tables, so whatever the reader reads from it reaches the position. */
    private <T> T inSnapshot(LongFunction<T> reader) {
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

    /** Counts the range's rows in every table, and returns the position that they stand at. */
    long sumUp(Range range, RowSums sums, Courtesy courtesy) {
        return inSnapshot(position -> {
            for (ProjectedTable<?> table : ProjectedTable.ALL) {
                if (range.wide()) {
                    readInTableOrder(table, range, sums, courtesy);
                } else {
                    table.read(sql, cells -> sums.found(table, cells), IN_RANGE, range.from(), range.to());
                }
            }
            return position;
        });
    }

    /** A few blocks at a time, so that no statement is long however few of their rows are in the range. */
    private void readInTableOrder(ProjectedTable<?> table, Range range, RowSums sums, Courtesy courtesy) {
        long blocks = requireNonNull(sql.queryForObject(
                "select pg_relation_size(?::regclass) / current_setting('block_size')::int",
                Long.class,
                "projection." + table.name()));
        for (long block = 0; block < blocks; block += BLOCKS_PER_QUERY) {
            // "is true" keeps the planner from the index on the account.
            table.read(
                    sql,
                    cells -> sums.found(table, cells),
                    "ctid >= ?::tid and ctid < ?::tid and (" + IN_RANGE + ") is true",
                    "(" + block + ",0)",
                    "(" + (block + BLOCKS_PER_QUERY) + ",0)",
                    range.from(),
                    range.to());
            try {
                courtesy.yieldToTraffic();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("The audit was stopped");
            }
        }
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
