package creditledger.benchmark.scenario;

import creditledger.benchmark.load.CallStats;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Cycle;
import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The first ten seconds of a node that was killed and started again, on a long history, against its warm rate. */
final class ColdStart implements Scenario {
    private static final int STEPS = 5;
    private static final Duration STEP = Duration.ofSeconds(2);
    private static final int PLANNED_PER_SECOND = 278;

    @Override
    public void run(Bench bench) {
        bench.fill().ledger(bench.options().history(), bench.accounts());
        Rig warm = bench.ledger();
        double warmRate = bench.rate("cold-start: warm", warm, Cycle.over(bench.accounts()));
        try {
            warm.server().node().kill();
            warm.server().node().restart();
            List<CallStats> steps =
                    new Rig(warm.server(), bench.options()).inSteps(STEPS, STEP, Cycle.over(bench.accounts()));
            for (int i = 0; i < STEPS; i++) {
                bench.report().row("cold-start: from second " + i * STEP.toSeconds(), steps.get(i));
            }
            DoubleSummaryStatistics rates =
                    steps.stream().mapToDouble(CallStats::perSecond).summaryStatistics();
            bench.report()
                    .atLeast(
                            "cold-start: the first 10 s, of the warm rate",
                            100 * rates.getAverage() / warmRate,
                            35,
                            "%");
            bench.report().atLeast("cold-start: the slowest 2 s", rates.getMin(), PLANNED_PER_SECOND, "/s");
        } finally {
            bench.stopLedger();
        }
    }
}
