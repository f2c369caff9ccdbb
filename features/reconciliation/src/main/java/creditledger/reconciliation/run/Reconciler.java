package creditledger.reconciliation.run;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.FindingKind;
import creditledger.query.table.QueryDatabase;
import creditledger.reconciliation.audit.Audit;
import creditledger.reconciliation.audit.Depth;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.store.background.Leases;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Carries out this node's runs, holds a lease on each, and starts the scheduled ones. */
@Component
@EnableConfigurationProperties(Reconciler.ReconciliationSettings.class)
final class Reconciler implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
    private static final Duration LEASE = Duration.ofSeconds(15);
    private static final int MOST_WAITING = 100;

    private final CustomizableThreadFactory threads = new CustomizableThreadFactory("reconcile-");

    // Two queues, so that a run over one account does not wait for a run over all.
    private final ExecutorService wholeLedger = Executors.newSingleThreadExecutor(threads);
    private final ExecutorService oneAccount = Executors.newSingleThreadExecutor(threads);
    private final Set<ActiveRun> active = ConcurrentHashMap.newKeySet();
    private final Audit audit;
    private final Reconciliations runs;
    private final FindingLog findings;
    private final Repairs repairs;
    private final Leases leases;
    private final List<ExtraCheck> extraChecks;
    private final ReconciliationSettings settings;
    private volatile boolean running;

    Reconciler(
            DataSource main,
            QueryDatabase tables,
            Reconciliations runs,
            FindingLog findings,
            Repairs repairs,
            Leases leases,
            List<ExtraCheck> extraChecks,
            ReconciliationSettings settings) {
        this.audit = new Audit(main, tables);
        this.runs = runs;
        this.findings = findings;
        this.repairs = repairs;
        this.leases = leases;
        this.extraChecks = extraChecks;
        this.settings = settings;
    }

    Reconciliation begin(Supplier<Reconciliation> creation) {
        if (active.size() >= MOST_WAITING) {
            throw new RefusedException(
                    Refusal.UNAVAILABLE, MOST_WAITING + " reconciliations are already waiting on this node");
        }
        Reconciliation run = creation.get();
        queue(run, run.incremental() ? Depth.INCREMENTAL : Depth.FULL);
        return run;
    }

    private void queue(Reconciliation run, Depth depth) {
        ActiveRun started = new ActiveRun(run, depth);
        active.add(started);
        (run.account() == null ? wholeLedger : oneAccount).execute(started);
    }

    @Scheduled(initialDelay = 1_000, fixedDelay = 1_000)
    void renewAndSchedule() {
        if (!active.isEmpty()) {
            leases.claim(
                    active.stream()
                            .map(started -> Reconciliations.JOB + started.run.id())
                            .toList(),
                    LEASE);
        }
        active.forEach(ActiveRun::recordProgress);
        runs.failAbandoned(LEASE);
        if (running && !settings.reconcileEvery().isZero()) {
            runs.createIfDue(settings.reconcileEvery())
                    .ifPresent(run -> queue(run, new Depth(true, settings.reconcileHistoryEvery())));
        }
    }

    private final class ActiveRun implements Runnable, Audit.Listener {
        private final Reconciliation run;
        private final Depth depth;
        private final LongAdder checked = new LongAdder();
        private volatile long expected;
        private volatile boolean abandoned;

        ActiveRun(Reconciliation run, Depth depth) {
            this.run = run;
            this.depth = depth;
        }

        @Override
        public void run() {
            try {
                reconcile();
                runs.finish(run.id(), null);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (RuntimeException e) {
                LOG.error("Reconciliation {} failed", run.id(), e);
                runs.finish(
                        run.id(),
                        String.valueOf(
                                NestedExceptionUtils.getMostSpecificCause(e).getMessage()));
            } finally {
                active.remove(this);
            }
        }

        private void reconcile() throws InterruptedException {
            expected = audit.size(run.account(), depth);
            audit.run(run.account(), depth, run.olderThanSeconds(), this);
            Set<FindingKind> unchecked = new HashSet<>();
            for (ExtraCheck check : extraChecks) {
                unchecked.addAll(check.run(run.account(), depth.incremental(), this::found));
            }
            expected = checked.sum();
            recordProgress();
            findings.closeUnseen(run.id(), unchecked);
            if (run.repair() && !abandoned) {
                repairs.repair(run);
            }
        }

        synchronized void recordProgress() {
            abandoned = !runs.recordProgress(run.id(), checked.sum(), expected);
        }

        @Override
        public void found(List<Discrepancy> discrepancies) {
            findings.record(run.id(), discrepancies);
        }

        @Override
        public void checked(long entries) {
            if (abandoned) {
                throw new IllegalStateException("This run lost its lease");
            }
            checked.add(entries);
        }
    }

    @Override
    public void start() {
        running = true;
    }

    @Override
    public void stop() {
        running = false;
        List<ActiveRun> unfinished = List.copyOf(active);
        wholeLedger.shutdownNow();
        oneAccount.shutdownNow();
        unfinished.forEach(started -> runs.finish(started.run.id(), "Its node stopped"));
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Stops after the web server has drained, so that every run that the server accepts is queued. */
    @Override
    public int getPhase() {
        return 0;
    }

    /**
     * When the scheduled runs come, and how deep they go.
     *
     * @param reconcileEvery the time between them, or 0 for none
     * @param reconcileHistoryEvery the time in which they check each account once from its first entry
     */
    @ConfigurationProperties("ledger")
    record ReconciliationSettings(
            @DefaultValue("24h") @DurationUnit(ChronoUnit.SECONDS)
            Duration reconcileEvery,

            @DefaultValue("30d") @DurationUnit(ChronoUnit.SECONDS)
            Duration reconcileHistoryEvery) {
        ReconciliationSettings {
            if (reconcileEvery.isNegative()) {
                throw new IllegalArgumentException("LEDGER_RECONCILE_EVERY must not be negative");
            }
            if (reconcileHistoryEvery.toSeconds() < 1) {
                throw new IllegalArgumentException("LEDGER_RECONCILE_HISTORY_EVERY must be at least a second");
            }
        }
    }
}
