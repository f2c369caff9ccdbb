package creditledger.benchmark.scenario;

import creditledger.benchmark.report.Report;
import creditledger.benchmark.rig.Measurement;

/** Single requests flat out, all on one account. */
final class Hot extends Compared {
    Hot() {
        super("hot", Baseline.HOT);
    }

    @Override
    void judge(Measurement run, double ratio, Report report) {
        report.atLeast("hot: ratio", ratio, 8, "x");
        report.atLeast("hot: ratio, goal", ratio, 10, "x");
        judgeLag(run, report);
    }
}
