package creditledger.benchmark.scenario;

import creditledger.benchmark.load.Tally;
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
record Upkeep(String name, int entriesPerSecond, Function<Maintenance, Answer> job) implements Scenario {
    static final Upkeep RECONCILE = new Upkeep("reconcile", 100_000, Upkeep::reconcileCleanly);
    static final Upkeep REBUILD = new Upkeep("rebuild", 30_000, Maintenance::rebuild);

    private static final int LOAD_PER_SECOND = 278;

    @Override
    public void run(Bench bench) {
        bench.fill().ledger(bench.options().history(), bench.accounts());
        Rig rig = bench.ledger();
        long entries = bench.fill().entries();
        CompletableFuture<Answer> work = CompletableFuture.supplyAsync(
                () -> job.apply(new Maintenance(rig.server().node().client())));
        Tally load = rig.complete(Traffic.openLoop(
                rig.writes().singly(Cycle.over(bench.accounts()).takeWhile(command -> !work.isDone())),
                Rig.CONNECTIONS,
                LOAD_PER_SECOND));
        Answer ended = work.join();
        Duration took =
                Duration.between(Instant.parse(ended.text("started_at")), Instant.parse(ended.text("finished_at")));
        bench.report().row(String.format(Locale.ROOT, "load during a %s of %,d entries", name, entries), load);
        bench.report().atLeast(name + ": entries", entries * 1e3 / took.toMillis(), entriesPerSecond, "/s");
        bench.report().under(name + ": authorize p95", load.millis(Command.AUTHORIZE, 95), 100, " ms");
    }

    private static Answer reconcileCleanly(Maintenance maintenance) {
        Answer run = maintenance.reconcile();
        if (run.number("finding_count") > 0) {
            throw new IllegalStateException("An untouched ledger gave findings, the first: " + run.at("findings.0"));
        }
        return run;
    }
}
