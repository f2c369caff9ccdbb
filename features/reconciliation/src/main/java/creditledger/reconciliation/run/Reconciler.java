package creditledger.reconciliation.run;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.query.table.QueryDatabase;
import creditledger.reconciliation.audit.Audit;
import creditledger.reconciliation.replay.Discrepancy;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Carries out this node's runs, shows that they are alive, and keeps the schedule. */
@Component
@EnableConfigurationProperties(ReconciliationSettings.class)
final class Reconciler implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
    private static final Duration SILENCE_OF_THE_DEAD = Duration.ofSeconds(15);
    private static final int MOST_WAITING = 100;

    private final CustomizableThreadFactory threads = new CustomizableThreadFactory("reconcile-");
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(threads);
    // Apart, so that a question about one account does not wait for a run over all.
    private final ExecutorService wholeLedger = Executors.newSingleThreadExecutor(threads);
    private final ExecutorService oneAccount = Executors.newSingleThreadExecutor(threads);
    private final Set<Active> active = ConcurrentHashMap.newKeySet();
    private final Audit audit;
    private final Runs runs;
    private final FindingLog findings;
    private final Repairs repairs;
    private final List<ExtraCheck> extraChecks;
    private final Duration every;
    private volatile boolean running;

    Reconciler(
            DataSource main,
            QueryDatabase tables,
            Runs runs,
            FindingLog findings,
            Repairs repairs,
            List<ExtraCheck> extraChecks,
            ReconciliationSettings settings) {
        this.audit = new Audit(main, tables.source());
        this.runs = runs;
        this.findings = findings;
        this.repairs = repairs;
        this.extraChecks = extraChecks;
        this.every = settings.reconcileEvery();
    }

    Run begin(Supplier<Run> creation) {
        if (active.size() >= MOST_WAITING) {
            throw new RefusedException(
                    Refusal.UNAVAILABLE, MOST_WAITING + " reconciliations are already waiting on this node");
        }
        Run run = creation.get();
        queue(run);
        return run;
    }

    private void queue(Run run) {
        Active job = new Active(run);
        active.add(job);
        (run.account() == null ? wholeLedger : oneAccount).execute(job);
    }

    private void tick() {
        try {
            active.forEach(Active::showProgress);
            runs.failSilentFor(SILENCE_OF_THE_DEAD);
            if (!every.isZero()) {
                runs.createIfDue(every).ifPresent(this::queue);
            }
        } catch (RuntimeException e) {
            LOG.debug("Reconciliations will be looked after again in a second", e);
        }
    }

    private final class Active implements Runnable, Audit.Listener {
        private final Run run;
        private final LongAdder checked = new LongAdder();
        private volatile long expected;
        private volatile boolean givenUp;

        Active(Run run) {
            this.run = run;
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
            expected = audit.size(run.account());
            audit.run(run.account(), run.olderThanSeconds(), this);
            for (ExtraCheck check : extraChecks) {
                check.run(run.account(), this::found);
            }
            expected = checked.sum();
            showProgress();
            findings.closeUnseen(run.id());
            if (run.repair() && !givenUp) {
                repairs.repair(run);
            }
        }

        synchronized void showProgress() {
            givenUp = !runs.recordProgress(run.id(), checked.sum(), expected);
        }

        @Override
        public void found(List<Discrepancy> discrepancies) {
            findings.record(run.id(), discrepancies);
        }

        @Override
        public void checked(long entries) {
            if (givenUp) {
                throw new IllegalStateException("Another node took this run for dead");
            }
            checked.add(entries);
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The task handles its own failures.
    public void start() {
        running = true;
        clock.scheduleWithFixedDelay(this::tick, 1, 1, TimeUnit.SECONDS);
    }

    @Override
    public void stop() {
        running = false;
        List<Active> unfinished = List.copyOf(active);
        Stream.of(clock, wholeLedger, oneAccount).forEach(ExecutorService::shutdownNow);
        unfinished.forEach(job -> runs.finish(job.run.id(), "Its node stopped"));
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Until the web server has drained, so that every run that it accepts is queued. */
    @Override
    public int getPhase() {
        return 0;
    }
}
