package creditledger.benchmark.report;

import static java.util.Objects.requireNonNullElse;

import creditledger.benchmark.load.CallStats;
import creditledger.benchmark.rig.Cpu;
import creditledger.benchmark.rig.Measurement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects a run's figures and targets. NaN stands for a figure that was not measured. */
public final class Report {
    private static final String LEGEND = """

            ratio: to the yardstick. lag: from an entry's acknowledgement until the query tables show it, at worst and
            for the last entry. heap: in use after a collection. rss: resident. jvm, pg, load: CPU per operation in the
            server, PostgreSQL and the load generator. idle, stolen: CPU per operation that nothing used, and that the host
            kept from a virtual machine. A batch's latency is that of the whole request.
            """;

    private final Table runs = new Table(
            1,
            "run",
            "ops/s",
            "ratio",
            "p50 ms",
            "p95 ms",
            "p99 ms",
            "lag ms",
            "end ms",
            "heap MiB",
            "rss MiB",
            "jvm us",
            "pg us",
            "load us",
            "idle us",
            "stolen us");
    private final Table targets = new Table(1, "target", "measured", "wanted", "result");
    private final List<String> faults = new ArrayList<>();

    public void row(String name, Measurement run) {
        row(name, run, Double.NaN);
    }

    public void row(String name, Measurement run, double ratio) {
        List<String> cells = cells(name, run.load(), ratio);
        Cpu cpu = run.cpu();
        Stream.of(
                        run.worstLagMillis(),
                        run.lastLagMillis(),
                        run.memory().heap(),
                        run.memory().resident(),
                        cpu.server(),
                        cpu.postgres(),
                        cpu.generator(),
                        cpu.idle(),
                        cpu.stolen())
                .forEach(figure -> cells.add(format("%,.0f", figure)));
        add(cells);
    }

    /** A row with only the rate and the latencies. */
    public void row(String name, CallStats stats) {
        add(cells(name, stats, Double.NaN));
    }

    public void atLeast(String name, double measured, double limit, String unit) {
        target(name, measured, ">= ", limit, unit, measured >= limit);
    }

    public void atMost(String name, double measured, double limit, String unit) {
        target(name, measured, "<= ", limit, unit, measured <= limit);
    }

    public void under(String name, double measured, double limit, String unit) {
        target(name, measured, "< ", limit, unit, measured < limit);
    }

    /** A figure that has no target. */
    public void figure(String name, double measured, String unit) {
        targets.add(List.of(name, amount(measured) + unit, "", ""));
    }

    public void doesNotCount(String name, Throwable cause) {
        faults.add(name + " DOES NOT COUNT: " + requireNonNullElse(cause.getMessage(), cause));
        System.err.println(faults.get(faults.size() - 1));
    }

    public boolean allCounted() {
        return faults.isEmpty();
    }

    public String render() {
        String table = runs.render();
        return table
                + (table.isEmpty() ? "" : LEGEND)
                + targets.render()
                + faults.stream().map(fault -> "\n" + fault).collect(Collectors.joining());
    }

    private void add(List<String> cells) {
        runs.add(cells);
        System.err.println("  " + cells.get(0) + ": " + cells.get(1) + " a second");
    }

    private void target(String name, double measured, String relation, double limit, String unit, boolean met) {
        String wanted = relation + format(limit == Math.rint(limit) ? "%,.0f" : "%.2f", limit) + unit;
        targets.add(
                Double.isNaN(measured)
                        ? List.of(name, "-", wanted, "not measured")
                        : List.of(name, amount(measured) + unit, wanted, met ? "met" : "MISSED"));
    }

    private static String amount(double measured) {
        return format(measured < 100 ? "%.2f" : "%,.0f", measured);
    }

    private static List<String> cells(String name, CallStats stats, double ratio) {
        List<String> cells = new ArrayList<>(List.of(name, format("%,.0f", stats.perSecond()), format("%.2fx", ratio)));
        Stream.of(50, 95, 99).forEach(percentile -> cells.add(format("%,.1f", stats.millis(percentile))));
        return cells;
    }

    private static String format(String pattern, double figure) {
        return Double.isNaN(figure) ? "-" : String.format(Locale.ROOT, pattern, figure);
    }
}
