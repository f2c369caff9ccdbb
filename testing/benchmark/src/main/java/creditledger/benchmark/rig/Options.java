package creditledger.benchmark.rig;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What can be set on the command line. */
public final class Options {
    private static final int QUICK_DIVISOR = 100;

    @Option(names = "--warm-up", paramLabel = "S", description = "Seconds of warm-up for each server (45).")
    private int warmUp = 45;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Seconds for each measurement (20; steady: 3 times that).")
    private int seconds = 20;

    @Option(
            names = "--jdk",
            paramLabel = "DIR",
            description = "The JDK that runs the servers (the one that runs this).")
    Path jdk = Path.of(System.getProperty("java.home"));

    @Option(
            names = "--jvm-option",
            paramLabel = "OPTION",
            description = "A further JVM option for the ledger. Repeatable.")
    List<String> jvmOptions = new ArrayList<>();

    @Option(
            names = "--env",
            paramLabel = "NAME=VALUE",
            description = "An environment variable for the ledger. Repeatable.")
    Map<String, String> environment = new HashMap<>();

    @Option(names = "--no-yardstick", description = "Measure only the ledger.")
    private boolean noYardstick;

    @Option(
            names = "--earlier-jar",
            paramLabel = "FILE",
            description = "The build that earlier-build compares this one with.")
    @Nullable
    Path earlierJar;

    @Option(names = "--data", paramLabel = "DIR", description = "Keep the databases here, and reuse what is there.")
    @Nullable
    Path data;

    @Option(
            names = "--accounts",
            paramLabel = "N",
            description = "Accounts that the usual load is spread over (20,000).")
    private int accounts = 20_000;

    @Option(names = "--large-accounts", paramLabel = "N", description = "Accounts in large-ledger (200,000).")
    private int largeAccounts = 200_000;

    @Option(
            names = "--history",
            paramLabel = "N",
            description = "Entries in reporting, reconcile, rebuild, cold-start and footprint (2,000,000).")
    private int history = 2_000_000;

    @Option(
            names = "--large-entries",
            paramLabel = "N",
            description = "Entries in large-ledger, usage and ageing (10,000,000).")
    private int largeEntries = 10_000_000;

    @Option(
            names = "--quick",
            description = "Only see that it works: a second for each step, a hundredth of each size.")
    private boolean quick;

    public Duration warmUp() {
        return Duration.ofSeconds(quick ? 1 : warmUp);
    }

    /** How long a warm server gets to adapt to another kind of load. */
    public Duration settling() {
        return warmUp().dividedBy(9);
    }

    public Duration measuring() {
        return Duration.ofSeconds(quick ? 1 : seconds);
    }

    public boolean yardstick() {
        return !noYardstick;
    }

    public boolean quick() {
        return quick;
    }

    public int accounts() {
        return scaled(accounts);
    }

    public int largeAccounts() {
        return scaled(largeAccounts);
    }

    public int history() {
        return scaled(history);
    }

    public int largeEntries() {
        return scaled(largeEntries);
    }

    /** A size or a rate, cut down in a quick run. */
    public int scaled(int size) {
        return quick ? Math.max(1, size / QUICK_DIVISOR) : size;
    }

    /** The JVM options and the names of the variables that the ledger is given beyond its defaults. */
    public List<String> departures() {
        return Stream.concat(jvmOptions.stream(), environment.keySet().stream()).toList();
    }

    public Path jdk() {
        return jdk;
    }
}
