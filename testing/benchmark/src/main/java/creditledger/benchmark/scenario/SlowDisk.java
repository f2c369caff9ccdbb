package creditledger.benchmark.scenario;

import creditledger.benchmark.report.Report;
import creditledger.benchmark.rig.Measurement;

/** One hot account, where each flush takes a millisecond longer. */
final class SlowDisk extends Compared {
    SlowDisk() {
        super("slow-disk", Baseline.SLOW_DISK);
    }

    @Override
    void judge(Measurement run, double ratio, Report report) {
        report.atLeast("slow-disk: ratio", ratio, 16, "x");
        report.atLeast("slow-disk: ratio, goal", ratio, 20, "x");
    }
}
