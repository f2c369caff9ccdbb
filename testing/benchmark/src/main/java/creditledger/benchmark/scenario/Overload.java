package creditledger.benchmark.scenario;

import creditledger.benchmark.load.Call;
import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.report.Report;
import creditledger.benchmark.rig.Measurement;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Cycle;
import java.util.Iterator;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Three times what the ledger can do, between two measurements of what it can. Batches arrive at that rate. Single
 * requests cannot, on a machine that also makes them, so they come as fast as they are answered on many connections.
 */
final class Overload implements Scenario {
    private static final int CONNECTIONS = 1_500;
    private static final int BATCH = 100;
    private static final int BATCH_CONNECTIONS = 16;
    private static final int FACTOR = 3;

    @Override
    public void run(Bench bench) {
        Rig rig = bench.ledger();
        Supplier<Iterator<Call>> singles = () -> rig.writes().singly(Cycle.over(bench.accounts()));
        Supplier<Iterator<Call>> batches = () -> rig.writes().inBatches(BATCH, Cycle.over(bench.accounts()));
        measure(
                "overload, single",
                bench,
                () -> Traffic.closedLoop(singles.get(), Rig.CONNECTIONS),
                peak -> Traffic.closedLoop(singles.get(), CONNECTIONS));
        measure(
                "overload, batches",
                bench,
                () -> Traffic.closedLoop(batches.get(), BATCH_CONNECTIONS),
                peak -> Traffic.openLoop(batches.get(), CONNECTIONS, (int) Math.ceil(FACTOR * peak / BATCH)));
    }

    private static void measure(String name, Bench bench, Supplier<Traffic> usual, Function<Double, Traffic> excess) {
        Measurement peak = bench.ledger().measure(usual.get());
        Measurement over = bench.ledger().measure(excess.apply(peak.perSecond()).retrying());
        Measurement after = bench.ledger().measure(usual.get());
        Report report = bench.report();
        report.row(name + ": before", peak);
        report.row(name + ": during", over);
        report.row(name + ": after", after);
        String offered = String.format(Locale.ROOT, " (%.1fx sent)", over.load().offeredPerSecond() / peak.perSecond());
        report.atLeast(name + ": useful work" + offered, 100 * over.perSecond() / peak.perSecond(), 80, "%");
        report.atLeast(name + ": afterwards", 100 * after.perSecond() / peak.perSecond(), 80, "%");
        report.under(name + ": heap kept", over.memory().heap(), 512, " MiB");
    }
}
