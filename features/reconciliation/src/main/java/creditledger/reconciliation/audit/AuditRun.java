package creditledger.reconciliation.audit;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import creditledger.query.projection.BackgroundThrottle;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.store.Feed;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;

/** One run of an {@link Audit}, which its threads share: it checks ranges of accounts, reports, and saves checkpoints. */
final class AuditRun {
    /**
     * What all runs of an audit have in common.
     *
     * @param tables null if only the store is checked
     * @param mostLiveItems past this many, a range of several accounts is checked in halves
     */
    record Setup(
            JdbcTemplate sql,
            StoreScan store,
            Feed feed,
            @Nullable QueryTables tables,
            int mostLiveItems,
            boolean savesCheckpoints) {}

    private final Setup setup;
    private final Checkpoints checkpoints;
    private final Instant orphanedBefore;
    private final Audit.Listener listener;
    private volatile Optional<Discrepancy> ledgerUsage = Optional.empty();
    private volatile boolean entriesDiffer;

    AuditRun(Setup setup, Depth depth, Instant orphanedBefore, Audit.Listener listener) {
        this.setup = setup;
        this.checkpoints = new Checkpoints(setup.sql(), depth);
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
        if (range.accounts().size() > 1 && checkpoints.liveItems(range) > setup.mostLiveItems()) {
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
            var throttle = new BackgroundThrottle(setup.feed());
            return new RangeCheck(range, resumed, setup.mostLiveItems(), setup.store(), throttle, progress)
                    .run(setup.tables(), new StoredWakeUps(setup.sql()), orphanedBefore);
        } catch (RuntimeException e) {
            if (resumed.isEmpty() || e instanceof DataAccessException) {
                throw e;
            }
            return Optional.empty();
        }
    }

    /** Checks the range in halves. A single account has none, and is checked from its first entry. */
    private void checkInParts(Range range, Set<String> distrusted, Set<String> resumed) throws InterruptedException {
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
        Lists.partition(result.found(), Audit.FINDINGS_AT_ONCE).forEach(listener::found);
        if (setup.savesCheckpoints()) {
            checkpoints.replace(range, result.sound(), resumed);
        }
    }

    boolean checkLedgerUsage(QueryTables tables) throws InterruptedException {
        LedgerUsageCheck check = tables.ledgerUsage();
        Optional<Instant> since = checkpoints.ledgerUsage();
        Instant settled = check.run(since, new BackgroundThrottle(setup.feed()));
        ledgerUsage = check.discrepancy();
        if (setup.savesCheckpoints() && ledgerUsage.isEmpty()) {
            checkpoints.saveLedgerUsage(settled, since.isPresent());
        } else if (setup.savesCheckpoints()) {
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
