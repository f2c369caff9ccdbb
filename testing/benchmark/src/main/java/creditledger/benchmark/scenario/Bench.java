package creditledger.benchmark.scenario;

import creditledger.benchmark.report.Report;
import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Measurement;
import creditledger.benchmark.rig.Options;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.rig.Server;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run: the yardstick first, then the scenarios on the ledger. Only one server runs at a time. */
public final class Bench {
    private static final String SHARED = "ledger";

    private final Options options;
    private final Report report = new Report();
    private final Map<Baseline, Double> yardstickRates = new EnumMap<>(Baseline.class);
    private @Nullable Server server;
    private @Nullable Rig rig;
    private String rigName = SHARED;

    public Bench(Options options) {
        this.options = options;
    }

    public Report run(Map<String, Scenario> scenarios) {
        List<Baseline> baselines = scenarios.values().stream()
                .flatMap(scenario -> scenario.baseline().stream())
                .distinct()
                .toList();
        if (options.yardstick() && !baselines.isEmpty()) {
            attempt("yardstick", () -> measureYardstick(baselines));
        }
        scenarios.forEach((name, scenario) -> attempt(name, () -> scenario.run(this)));
        stopLedger();
        return report;
    }

    Options options() {
        return options;
    }

    Report report() {
        return report;
    }

    /** The warmed-up ledger that scenarios share. */
    Rig ledger() {
        return ledger(SHARED);
    }

    /** A warmed-up ledger on the data of that name. Any other is stopped first. */
    Rig ledger(String name) {
        if (rig == null || !rigName.equals(name)) {
            stopLedger();
            System.err.println("  starting and warming up " + name);
            server = Server.ledger(name, options);
            rig = Rig.warmedUp(server, options);
            rigName = name;
        }
        return rig;
    }

    /** Fills the shared ledger. */
    Fill fill() {
        return new Fill(ledger());
    }

    /** The accounts that every warmed-up server has funded. */
    Accounts accounts() {
        return Accounts.uniform(options.accounts());
    }

    /** Reports the row, and returns its ratio to the yardstick, or NaN if that has no figure. */
    double compare(String name, Measurement measurement, Baseline baseline) {
        double ratio = measurement.perSecond() / yardstickRates.getOrDefault(baseline, Double.NaN);
        report.row(name, measurement, ratio);
        return ratio;
    }

    /** Measures single requests flat out for half the usual time, reports the row, and returns their rate. */
    double rate(String name, Rig on, Stream<Command> load) {
        Measurement run = on.measure(options.measuring().dividedBy(2), on.flatOut(load));
        report.row(name, run);
        return run.perSecond();
    }

    /** For a scenario that leaves the ledger cold: the next one gets it started and warmed up again. */
    void stopLedger() {
        if (server != null) {
            server.close();
        }
        server = null;
        rig = null;
    }

    private void measureYardstick(List<Baseline> baselines) {
        try (Server yardstick = Server.yardstick(options)) {
            Rig warm = Rig.warmedUp(yardstick, options);
            for (Baseline baseline : baselines) {
                Measurement measurement = baseline.measure(warm, options);
                yardstickRates.put(baseline, measurement.perSecond());
                report.row("yardstick " + baseline.label(), measurement);
            }
        }
    }

    private void attempt(String name, Runnable step) {
        System.err.println(name);
        try {
            step.run();
        } catch (RuntimeException | AssertionError e) {
            report.doesNotCount(name, e);
        }
    }
}
