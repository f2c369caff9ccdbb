package creditledger.reconciliation.audit;

import creditledger.api.value.Ids;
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
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Checks the ledger against itself and against all that is derived from it. It writes nothing but checkpoints. */
public final class Audit {
    public static final long DEFAULT_OLDER_THAN_SECONDS = 86_400;

    private static final int THREADS = 2;
    static final int FINDINGS_AT_ONCE = 1_000;

    /** So many open holds, grants and counts take about 150 MiB. Several accounts with more are checked in halves. */
    private static final int MOST_LIVE_ITEMS = 100_000;

    private final AuditRun.Setup setup;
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
        this.sql = new JdbcTemplate(main);
        this.store = new StoreScan(main);
        this.entries = new EntryReader(main);
        this.feed = new Feed(main);
        this.tables = query == null ? null : new QueryTables(query, store);
        this.setup = new AuditRun.Setup(sql, store, feed, tables, mostLiveItems, savesCheckpoints);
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
        var run = new AuditRun(setup, depth, orphanedBefore, listener);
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
}
