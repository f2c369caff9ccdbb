package creditledger.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;

/** Undoes what the harness started when the JVM ends, last first, so that nodes go before their database. */
public final class Cleanup {
    private static final Deque<AutoCloseable> STEPS = new ConcurrentLinkedDeque<>();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Cleanup::run, "cleanup"));
    }

    private Cleanup() {}

    public static <T extends AutoCloseable> T atExit(T step) {
        STEPS.push(step);
        return step;
    }

    /** A new folder that is deleted at the end. */
    public static Path temporaryFolder() {
        Path folder = Unchecked.get(() -> Files.createTempDirectory("credit-ledger-"));
        STEPS.push(() -> delete(folder));
        return folder;
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        }
    }

    private static void run() {
        for (AutoCloseable step : STEPS) {
            try {
                step.close();
            } catch (Exception e) {
                System.err.println("Could not clean up: " + e);
            }
        }
    }
}
