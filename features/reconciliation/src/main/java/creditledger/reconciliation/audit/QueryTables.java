package creditledger.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.FindingKind;
import creditledger.query.freshness.Goal.Mark;
import creditledger.query.projection.BackgroundThrottle;
import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.QueryTable;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.store.StoreScan;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.LongFunction;
import org.hibernate.ScrollMode;
import org.hibernate.StatelessSession;
import org.springframework.dao.IncorrectResultSizeDataAccessException;
import org.springframework.dao.InvalidDataAccessResourceUsageException;

/** Reads the query tables in snapshots, each of which holds exactly the entries up to one position in the feed. */
final class QueryTables {
    private static final Duration LOCK_PATIENCE = Duration.ofSeconds(8);
    private static final int BLOCKS_PER_QUERY = 512;
    private static final int ROWS_PER_FETCH = 2_000;
    private static final String IN_RANGE = "account >= ?1 and account < ?2";

    /** "is true" keeps the planner from the index on the account. */
    private static final String IN_BLOCKS =
            "(" + IN_RANGE + ") is true and ctid >= cast(?3 as tid) and ctid < cast(?4 as tid)";

    private final QueryDatabase database;
    private final StoreScan store;

    /** The tables wait for a rebuild, so a comparison would find drift where there is none. */
    static final class Outdated extends RuntimeException {
        private static final long serialVersionUID = 1;

        Outdated(String message) {
            super(message);
        }
    }

    QueryTables(QueryDatabase database, StoreScan store) {
        this.database = database;
        this.store = store;
    }

    /** False if the tables are outdated, or an earlier release made them and no node has migrated them yet. */
    boolean usable() {
        try {
            return inSnapshot(position -> {
                try (StatelessSession session = database.openSession()) {
                    database.tables()
                            .forEach(table -> session.createSelectionQuery(
                                            "from " + table.entity().getName() + " where 1 = 0", table.entity())
                                    .list());
                }
                return true;
            });
        } catch (Outdated | InvalidDataAccessResourceUsageException e) {
            return false;
        }
    }

    /** Waits while the tables are outdated, unless their rebuild has failed. */
    void awaitRebuild() throws InterruptedException {
        String rebuilding = """
                select outdated and (select status from processor.rebuild order by id desc limit 1) is distinct from 'failed'
                from projection.progress""";
        while (database.sql().queryForList(rebuilding, Boolean.class).contains(true)) {
            Thread.sleep(200);
        }
    }

    /** The store is never behind the tables, so whatever the reader reads from it reaches the position. */
    <T> T inSnapshot(LongFunction<T> reader) {
        return database.read(LOCK_PATIENCE, () -> {
            Progress progress = progress();
            if (progress.whyUnavailable() != null) {
                throw new Outdated(progress.whyUnavailable());
            }
            return reader.apply(progress.place().position());
        });
    }

    private Progress progress() {
        try {
            return Progress.of(database);
        } catch (IncorrectResultSizeDataAccessException e) {
            throw new IllegalStateException("The query tables have lost their place in the feed, and need a rebuild");
        }
    }

    /** Counts the range's rows in every table, but for the old ones of resumed accounts. Returns the tables' position. */
    long sumUp(Range range, Map<String, Checkpoint> resumed, RowSums sums, BackgroundThrottle throttle) {
        RecentRows recent = new RecentRows(range, resumed);
        return inSnapshot(position -> {
            for (QueryTable table : database.accountTables()) {
                Optional<String> since = resumed.isEmpty() ? Optional.empty() : RecentRows.query(table);
                if (since.isPresent()) {
                    read(table, sums, since.get(), recent.parameters());
                } else if (range.wide()) {
                    readInTableOrder(table, range, sums, throttle);
                } else {
                    read(table, sums, where(table, IN_RANGE), List.of(range.from(), range.to()));
                }
            }
            return position;
        });
    }

    LedgerUsageCheck ledgerUsage() {
        return new LedgerUsageCheck(this, database);
    }

    /** A few blocks at a time, so that no statement is long however few of their rows are in the range. */
    private void readInTableOrder(QueryTable table, Range range, RowSums sums, BackgroundThrottle throttle) {
        long blocks = requireNonNull(database.sql()
                .queryForObject(
                        "select pg_relation_size(?::regclass) / current_setting('block_size')::int",
                        Long.class,
                        table.name()));
        for (long block = 0; block < blocks; block += BLOCKS_PER_QUERY) {
            String first = "(" + block + ",0)";
            String past = "(" + (block + BLOCKS_PER_QUERY) + ",0)";
            read(table, sums, where(table, IN_BLOCKS), List.of(range.from(), range.to(), first, past));
            try {
                throttle.pauseIfBusy();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("The audit was stopped");
            }
        }
    }

    private static String where(QueryTable table, String condition) {
        return "select * from " + table.name() + " where " + condition;
    }

    private void read(QueryTable table, RowSums sums, String statement, List<Object> values) {
        try (StatelessSession session = database.openSession()) {
            var query = session.createNativeQuery(statement, table.entity());
            for (int i = 0; i < values.size(); i++) {
                query.setParameter(i + 1, values.get(i));
            }
            try (var rows = query.setFetchSize(ROWS_PER_FETCH).scroll(ScrollMode.FORWARD_ONLY)) {
                while (rows.next()) {
                    sums.found(rows.get());
                }
            }
        }
    }

    /** A discrepancy for each account whose rows are not as expected. */
    List<Discrepancy> discrepancies(RowSums sums) {
        return sums.differences(database.tables()).entrySet().stream()
                .map(differing -> explain(differing.getKey(), differing.getValue()))
                .toList();
    }

    /**
     * Says which side is at fault. Damage does not leave two tables that agree on a last entry's sequence and hash, so
     * if they do and the store lacks that entry, the store has lost it.
     */
    private Discrepancy explain(String account, Map<String, Long> differing) {
        List<Mark> agreed = inSnapshot(position ->
                database.sql().query("""
                select sequence, encode(hash, 'hex') from account_balance join ledger_entry using (account, sequence, hash)
                where account = ?""", (row, number) -> new Mark(row.getLong(1), row.getString(2)), account));
        return agreed.stream()
                .filter(last -> !store.holds(account, last.number(), last.hash()))
                .map(last -> Discrepancy.brokenChain(
                        account, last.number(), "was removed or replaced: the query tables still hold it"))
                .findFirst()
                .orElseGet(() -> Discrepancy.drift(
                        FindingKind.PROJECTION_DRIFT,
                        account,
                        "A replay differs from " + String.join(", ", differing.keySet()),
                        differing.entrySet().stream()
                                .map(sum -> sum.getKey() + " " + sum.getValue())
                                .toList()));
    }
}
