package creditledger.benchmark.scenario;

import creditledger.benchmark.report.Report;
import creditledger.benchmark.rig.Measurement;

/** Single requests flat out, over many accounts. */
final class Spread extends Compared {
    Spread() {
        super("spread", Baseline.SPREAD);
    }

    @Override
    void judge(Measurement run, double ratio, Report report) {
        report.atLeast("spread: ratio", ratio, 4, "x");
        report.atLeast("spread: ratio, goal", ratio, 5, "x");
        report.under("spread: p95", run.load().millis(95), 25, " ms");
        judgeLag(run, report);
    }
}
