package creditledger.benchmark.scenario;

import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.report.Report;
import creditledger.benchmark.rig.Measurement;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Cycle;

/** Batches of 100 over many accounts. The yardstick has none, so the ratio is to its single requests. */
final class Batches extends Compared {
    private static final int SIZE = 100;
    private static final int CONNECTIONS = 8;

    Batches() {
        super("batches", Baseline.SPREAD);
    }

    @Override
    Measurement measure(Bench bench) {
        Rig rig = bench.ledger();
        return rig.measure(Traffic.closedLoop(rig.writes().inBatches(SIZE, Cycle.over(bench.accounts())), CONNECTIONS));
    }

    @Override
    void judge(Measurement run, double ratio, Report report) {
        report.atLeast("batches: ratio", ratio, 8, "x");
        report.atLeast("batches: ratio, goal", ratio, 10, "x");
    }
}
