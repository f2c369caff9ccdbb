package creditledger.benchmark;

import creditledger.benchmark.report.Report;
import creditledger.benchmark.rig.Options;
import creditledger.benchmark.scenario.Bench;
import creditledger.benchmark.scenario.Scenario;
import creditledger.benchmark.scenario.Scenarios;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;

/** The command behind {@code ./bench}. It exits with 1 if a run does not count. A missed target is only reported. */
@CommandLine.Command(
        name = "./bench",
        sortOptions = false,
        usageHelpAutoWidth = true,
        description = "Measures Credit Ledger beside a row-lock ledger in plain SQL.")
public final class Benchmark implements Callable<Integer> {
    private static final String ALL = "all";

    @CommandLine.Parameters(
            paramLabel = "SCENARIO",
            completionCandidates = Names.class,
            description = "Any of ${COMPLETION-CANDIDATES}. The default is ${DEFAULT-VALUE}.")
    List<String> names = new ArrayList<>(Scenarios.DEFAULT);

    @CommandLine.Mixin
    Options options = new Options();

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this.")
    boolean help;

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.concat(Scenarios.all().keySet().stream(), Stream.of(ALL))
                    .iterator();
        }
    }

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark()).execute(args));
    }

    @Override
    public Integer call() {
        Map<String, Scenario> chosen = Scenarios.all();
        for (String name : names) {
            if (!name.equals(ALL) && !chosen.containsKey(name)) {
                System.err.println("No scenario is named " + name + ". Choose from " + String.join(", ", new Names()));
                return CommandLine.ExitCode.USAGE;
            }
        }
        chosen.keySet().removeIf(name -> !names.contains(name) && !names.contains(ALL));
        Report report = new Bench(options).run(chosen);
        System.out.println("\n" + setting() + "\n" + report.render());
        return report.allCounted() ? 0 : 1;
    }

    private String setting() {
        return "%s on %s, %d cores, servers on %s, %d s of warm-up, %d s a measurement.%s%s"
                .formatted(
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        Runtime.getRuntime().availableProcessors(),
                        options.jdk().getFileName(),
                        options.warmUp().toSeconds(),
                        options.measuring().toSeconds(),
                        options.departures().isEmpty() ? "" : "\nThe ledger also had " + options.departures() + ".",
                        options.quick() ? "\nA quick run: the figures and targets below say nothing about speed." : "");
    }
}
