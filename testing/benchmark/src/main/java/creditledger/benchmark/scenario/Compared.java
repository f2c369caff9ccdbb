package creditledger.benchmark.scenario;

import creditledger.benchmark.report.Report;
import creditledger.benchmark.rig.Measurement;
import java.util.Optional;

/** A scenario that is judged by its ratio to the yardstick. */
abstract class Compared implements Scenario {
    private final String name;
    private final Baseline baseline;

    Compared(String name, Baseline baseline) {
        this.name = name;
        this.baseline = baseline;
    }

    Measurement measure(Bench bench) {
        return baseline.measure(bench.ledger(), bench.options());
    }

    abstract void judge(Measurement run, double ratio, Report report);

    @Override
    public final Optional<Baseline> baseline() {
        return Optional.of(baseline);
    }

    @Override
    public final void run(Bench bench) {
        Measurement run = measure(bench);
        judge(run, bench.compare(name, run, baseline), bench.report());
    }

    final void judgeLag(Measurement run, Report report) {
        report.under(name + ": projection lag", run.worstLagMillis(), 1000, " ms");
    }
}
