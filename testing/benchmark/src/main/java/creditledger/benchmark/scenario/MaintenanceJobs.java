package creditledger.benchmark.scenario;

import creditledger.benchmark.load.CallStats;
import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import creditledger.harness.Answer;
import creditledger.harness.Maintenance;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** A reconciliation or a rebuild of a long history, under the usual load of a million operations an hour. */
enum MaintenanceJobs implements Scenario {
    RECONCILE {
        @Override
        public void run(Bench bench) {
            double full = judge("reconcile", 75_000, ledger -> clean(ledger.reconcile()), bench);
            bench.fill().spread(Cycle.over(bench.accounts()).limit(bench.fill().entries() / 100));
            double incremental =
                    seconds("incremental run", ledger -> clean(ledger.reconcile("incremental", true)), bench);
            bench.report()
                    .under("reconcile: after 1% more entries, of a full run's time", 100 * incremental / full, 20, "%");
        }
    },
    REBUILD {
        @Override
        public void run(Bench bench) {
            judge("rebuild", 30_000, Maintenance::rebuild, bench);
        }
    };

    private static final int LOAD_PER_SECOND = 278;

    /** Returns the seconds that the job took. */
    private static double judge(String name, int entriesPerSecond, Function<Maintenance, Answer> job, Bench bench) {
        bench.fill().ledger(bench.options().history(), bench.accounts());
        long entries = bench.fill().entries();
        double seconds = seconds(name, job, bench);
        bench.report()
                .atLeast(
                        String.format(Locale.ROOT, "%s: %,d entries", name, entries),
                        entries / seconds,
                        entriesPerSecond,
                        "/s");
        return seconds;
    }

    private static double seconds(String name, Function<Maintenance, Answer> job, Bench bench) {
        Rig rig = bench.ledger();
        CompletableFuture<Answer> work = CompletableFuture.supplyAsync(
                () -> job.apply(new Maintenance(rig.server().node().client())));
        CallStats load = rig.complete(Traffic.openLoop(
                rig.writes().singly(Cycle.over(bench.accounts()).takeWhile(command -> !work.isDone())),
                Rig.CONNECTIONS,
                LOAD_PER_SECOND));
        Answer ended = work.join();
        bench.report().row("load beside the " + name, load);
        bench.report().under(name + ": authorize p95", load.millis(Command.AUTHORIZE, 95), 100, " ms");
        return Duration.between(Instant.parse(ended.text("started_at")), Instant.parse(ended.text("finished_at")))
                        .toMillis()
                / 1e3;
    }

    private static Answer clean(Answer run) {
        if (run.number("finding_count") > 0) {
            throw new IllegalStateException("An untouched ledger gave findings, the first: " + run.at("findings.0"));
        }
        return run;
    }
}
