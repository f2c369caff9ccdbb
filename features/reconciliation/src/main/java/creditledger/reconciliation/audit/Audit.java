package creditledger.reconciliation.audit;

import creditledger.api.value.Ids;
import creditledger.query.projection.BackgroundThrottle;
import creditledger.query.table.QueryDatabase;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.store.EntryReader;
import creditledger.store.Feed;
import creditledger.store.Probe;
import creditledger.store.StoreScan;
import creditledger.store.StoredEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Checks the ledger against itself and against all that is derived from it. It only reads. */
public final class Audit {
    public static final long DEFAULT_OLDER_THAN_SECONDS = 86_400;

    private static final int THREADS = 2;
    static final int FINDINGS_AT_ONCE = 1_000;

    /** Open holds and grants, of about 150 MiB. A range of several accounts that has more is checked in halves. */
    private static final int MOST_LIVE_ITEMS = 100_000;

    private final int mostLiveItems;
    private final JdbcTemplate sql;
    private final StoreScan store;
    private final EntryReader entries;
    private final Feed feed;
    private final StoredWakeUps wakeUps;
    private final @Nullable QueryTables tables;

    /** Is called from several threads. An exception from it ends the audit. */
    public interface Listener {
        void found(List<Discrepancy> discrepancies);

        /** Below 0 when some will be checked over again. */
        void checked(long entries);
    }

    /** For a process in which no rebuild runs. With no query database, or none that is usable, it checks the store alone. */
    public static Audit standalone(DataSource main, @Nullable DataSource query) {
        Audit audit = new Audit(main, query == null ? null : new QueryDatabase(query));
        return audit.tables == null || audit.tables.usable() ? audit : new Audit(main, null);
    }

    /** A run waits while a rebuild replaces outdated query tables. */
    public Audit(DataSource main, @Nullable QueryDatabase query) {
        this(main, query, MOST_LIVE_ITEMS);
    }

    Audit(DataSource main, @Nullable QueryDatabase query, int mostLiveItems) {
        this.mostLiveItems = mostLiveItems;
        this.sql = new JdbcTemplate(main);
        this.store = new StoreScan(main);
        this.entries = new EntryReader(main);
        this.feed = new Feed(main);
        this.wakeUps = new StoredWakeUps(sql);
        this.tables = query == null ? null : new QueryTables(query, store);
    }

    public boolean checksQueryTables() {
        return tables != null;
    }

    /** About how many entries an audit of the account, or of all, will check. */
    public long size(@Nullable String account) {
        return account == null
                ? feed.end().position()
                : entries.find(Probe.head(account)).map(StoredEntry::sequence).orElse(0L);
    }

    public void run(@Nullable String account, long olderThanSeconds, Listener listener) throws InterruptedException {
        if (tables != null) {
            tables.awaitRebuild();
        }
        String from = account == null ? "" : account;
        String to = account == null ? Ids.AFTER_ALL : StoreScan.justPast(account);
        Instant orphanedBefore = entries.lookUp(List.of()).now().minusSeconds(olderThanSeconds);
        LedgerUsageCheck usage = tables == null || account != null ? new LedgerUsageCheck() : tables.readLedgerUsage();
        var ranges = new Range.Cutter(store, from, to, feed.end().position(), THREADS);
        inParallel(() -> {
            for (Optional<Range> next = ranges.take(); next.isPresent(); next = ranges.take()) {
                check(next.get(), usage, orphanedBefore, listener);
            }
            return true;
        });
        usage.discrepancy().ifPresent(found -> listener.found(List.of(found)));
        reportParked(from, to, listener);
    }

    private void check(Range range, LedgerUsageCheck usage, Instant orphanedBefore, Listener listener)
            throws InterruptedException {
        if (!new RangeCheck(range, usage, mostLiveItems, store, new BackgroundThrottle(feed), listener)
                .run(tables, wakeUps.in(range), orphanedBefore)) {
            for (Range half : range.halves()) {
                check(half, usage, orphanedBefore, listener);
            }
        }
    }

    /** The first failure stops the other threads. */
    private static void inParallel(Callable<Boolean> share) throws InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS, new CustomizableThreadFactory("audit-"));
        try {
            var results = new ExecutorCompletionService<Boolean>(threads);
            List<Future<Boolean>> started =
                    Stream.generate(() -> results.submit(share)).limit(THREADS).toList();
            for (int ended = 0; ended < started.size(); ended++) {
                results.take().get();
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    private void reportParked(String from, String to, Listener listener) {
        record Parked(long id, String account, String operationId) {}
        Parked last = new Parked(0, from, "");
        while (true) {
            List<Parked> page = sql.query(
                    """
                    select id, account, operation_id from ledger.parked_event
                    where (account, id) > (?, ?) and account < ? and state <> 'dismissed' order by account, id limit ?""",
                    (row, number) -> new Parked(row.getLong(1), row.getString(2), row.getString(3)),
                    last.account(),
                    last.id(),
                    to,
                    FINDINGS_AT_ONCE);
            if (page.isEmpty()) {
                return;
            }
            Map<Probe, List<String>> byOperation = new LinkedHashMap<>();
            page.forEach(event -> byOperation
                    .computeIfAbsent(Probe.operation(event.account(), event.operationId()), unused -> new ArrayList<>())
                    .add(Long.toString(event.id())));
            listener.found(byOperation.entrySet().stream()
                    .map(ids -> Discrepancy.parked(
                            ids.getKey().account(), ids.getKey().name(), ids.getValue()))
                    .toList());
            last = page.get(page.size() - 1);
        }
    }
}
