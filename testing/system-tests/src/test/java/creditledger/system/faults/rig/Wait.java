package creditledger.system.faults.rig;

import creditledger.harness.Unchecked;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;

/** Waits with a limit that only a real failure reaches, however busy the machine is. */
public final class Wait {
    public static final Duration PATIENCE = Duration.ofMinutes(3);

    private Wait() {}

    public static void until(String what, Callable<Boolean> condition) {
        value(what, () -> condition.call() ? Optional.of(true) : Optional.empty());
    }

    /** A server that is not there yet counts as no value. */
    public static <T> T value(String what, Callable<Optional<T>> attempt) {
        return Awaitility.await(what)
                .atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .ignoreExceptionsMatching(e -> e instanceof SQLException || e instanceof UncheckedIOException)
                .until(attempt, Optional::isPresent)
                .orElseThrow();
    }

    public static void millis(long millis) {
        Unchecked.get(() -> {
            Thread.sleep(millis);
            return millis;
        });
    }
}
