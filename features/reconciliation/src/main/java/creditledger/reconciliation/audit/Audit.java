package creditledger.reconciliation.audit;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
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
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongConsumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Checks the ledger against itself and against all that is derived from it. It writes nothing but checkpoints. */
public final class Audit {
    public static final long DEFAULT_OLDER_THAN_SECONDS = 86_400;

    private static final int THREADS = 2;
    static final int FINDINGS_AT_ONCE = 1_000;

    /** So many open holds, grants and counts take about 150 MiB. Several accounts with more are checked in halves. */
    private static final int MOST_LIVE_ITEMS = 100_000;

    private final int mostLiveItems;
    private final boolean savesCheckpoints;
    private final JdbcTemplate sql;
    private final StoreScan store;
    private final EntryReader entries;
    private final Feed feed;
    private final @Nullable QueryTables tables;

    /** Is called from several threads. An exception from it ends the audit. */
    public interface Listener {
        void found(List<Discrepancy> discrepancies);

        /** Adds to the number of entries checked. A negative number takes back entries that will be checked again. */
        void checked(long entries);
    }

    /**
     * For a process that only reads, and in which no rebuild runs. With no query database, or none that is usable, it
     * checks the store alone.
     */
    public static Audit standalone(DataSource main, @Nullable DataSource query) {
        Audit audit = new Audit(main, query == null ? null : new QueryDatabase(query), MOST_LIVE_ITEMS, false);
        return audit.tables == null || audit.tables.usable() ? audit : new Audit(main, null, MOST_LIVE_ITEMS, false);
    }

    /** A run waits while a rebuild replaces outdated query tables. */
    public Audit(DataSource main, QueryDatabase query) {
        this(main, query, MOST_LIVE_ITEMS, true);
    }

    Audit(DataSource main, @Nullable QueryDatabase query, int mostLiveItems, boolean savesCheckpoints) {
        this.mostLiveItems = mostLiveItems;
        this.savesCheckpoints = savesCheckpoints;
        this.sql = new JdbcTemplate(main);
        this.store = new StoreScan(main);
        this.entries = new EntryReader(main);
        this.feed = new Feed(main);
        this.tables = query == null ? null : new QueryTables(query, store);
    }

    public boolean checksQueryTables() {
        return tables != null;
    }

    /** About how many entries an audit of the account, or of all, will check. */
    public long size(@Nullable String account, Depth depth) {
        long all = account == null
                ? feed.end().position()
                : entries.find(Probe.head(account)).map(StoredEntry::sequence).orElse(0L);
        return Math.max(0, all - new Checkpoints(sql, depth).entries(from(account), to(account)));
    }

    public void run(@Nullable String account, Depth depth, long olderThanSeconds, Listener listener)
            throws InterruptedException {
        if (tables != null) {
            tables.awaitRebuild();
        }
        Instant orphanedBefore = entries.lookUp(List.of()).now().minusSeconds(olderThanSeconds);
        Run run = new Run(new Checkpoints(sql, depth), orphanedBefore, listener);
        var ranges =
                new Range.Cutter(store, from(account), to(account), feed.end().position(), THREADS);
        List<Callable<Boolean>> tasks = new ArrayList<>(Collections.nCopies(THREADS, () -> run.checkAll(ranges)));
        if (account == null && tables != null) {
            tasks.add(() -> run.checkLedgerUsage(tables));
        }
        inParallel(tasks);
        run.reportLedgerUsage();
        new ParkedCheck(sql).run(from(account), to(account), listener);
    }

    private static String from(@Nullable String account) {
        return account == null ? "" : account;
    }

    private static String to(@Nullable String account) {
        return account == null ? Ids.AFTER_ALL : StoreScan.justPast(account);
    }

    /** The first failure stops the other threads. */
    private static void inParallel(List<Callable<Boolean>> tasks) throws InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS, new CustomizableThreadFactory("audit-"));
        try {
            var results = new ExecutorCompletionService<Boolean>(threads);
            List<Future<Boolean>> started = tasks.stream().map(results::submit).toList();
            for (int ended = 0; ended < started.size(); ended++) {
                results.take().get();
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    private final class Run {
        private final Checkpoints checkpoints;
        private final Instant orphanedBefore;
        private final Listener listener;
        private volatile Optional<Discrepancy> ledgerUsage = Optional.empty();
        private volatile boolean entriesDiffer;

        Run(Checkpoints checkpoints, Instant orphanedBefore, Listener listener) {
            this.checkpoints = checkpoints;
            this.orphanedBefore = orphanedBefore;
            this.listener = listener;
        }

        boolean checkAll(Range.Cutter ranges) throws InterruptedException {
            for (Optional<Range> next = ranges.take(); next.isPresent(); next = ranges.take()) {
                check(next.get(), Set.of());
            }
            return true;
        }

        /**
         * An account that does not follow from its checkpoint is checked again from its first entry before anything is
         * reported, so a checkpoint that is wrong can raise no drift or broken chain.
         */
        private void check(Range range, Set<String> distrusted) throws InterruptedException {
            if (range.accounts().size() > 1 && checkpoints.liveItems(range) > mostLiveItems) {
                checkInParts(range, distrusted, Set.of());
                return;
            }
            Map<String, Checkpoint> resumed = checkpoints.in(range);
            resumed.keySet().removeAll(distrusted);
            LongAdder checked = new LongAdder();
            Optional<RangeCheck.Result> result = attempt(range, resumed, checked);
            if (result.isPresent() && result.get().sound().keySet().containsAll(resumed.keySet())) {
                report(range, result.get(), resumed);
                return;
            }
            listener.checked(-checked.sum());
            if (result.isEmpty()) {
                checkInParts(range, distrusted, resumed.keySet());
            } else {
                Set<String> unsound =
                        Sets.difference(resumed.keySet(), result.get().sound().keySet());
                check(range, Set.copyOf(Sets.union(distrusted, unsound)));
            }
        }

        /** Empty if the range is too large for memory, or if it needs an entry behind a checkpoint that is damaged. */
        private Optional<RangeCheck.Result> attempt(Range range, Map<String, Checkpoint> resumed, LongAdder checked)
                throws InterruptedException {
            LongConsumer progress = count -> {
                checked.add(count);
                listener.checked(count);
            };
            try {
                return new RangeCheck(range, resumed, mostLiveItems, store, new BackgroundThrottle(feed), progress)
                        .run(tables, new StoredWakeUps(sql), orphanedBefore);
            } catch (RuntimeException e) {
                if (resumed.isEmpty() || e instanceof DataAccessException) {
                    throw e;
                }
                return Optional.empty();
            }
        }

        /** Checks the range in halves. A single account has none, and is checked from its first entry. */
        private void checkInParts(Range range, Set<String> distrusted, Set<String> resumed)
                throws InterruptedException {
            if (range.accounts().size() < 2) {
                check(range, Sets.union(distrusted, resumed));
                return;
            }
            for (Range half : range.halves()) {
                check(half, distrusted);
            }
        }

        private void report(Range range, RangeCheck.Result result, Map<String, Checkpoint> resumed) {
            if (result.entriesDiffer()) {
                entriesDiffer = true;
            }
            Lists.partition(result.found(), FINDINGS_AT_ONCE).forEach(listener::found);
            if (savesCheckpoints) {
                checkpoints.replace(range, result.sound(), resumed);
            }
        }

        boolean checkLedgerUsage(QueryTables tables) throws InterruptedException {
            LedgerUsageCheck check = tables.ledgerUsage();
            Optional<Instant> since = checkpoints.ledgerUsage();
            Instant settled = check.run(since, new BackgroundThrottle(feed));
            ledgerUsage = check.discrepancy();
            if (savesCheckpoints && ledgerUsage.isEmpty()) {
                checkpoints.saveLedgerUsage(settled, since.isPresent());
            } else if (savesCheckpoints) {
                checkpoints.deleteLedgerUsage();
            }
            return true;
        }

        /** The sums are compared with the audit table, so they cannot be blamed while that is wrong. */
        void reportLedgerUsage() {
            if (!entriesDiffer) {
                ledgerUsage.ifPresent(found -> listener.found(List.of(found)));
            }
        }
    }
}
