package creditledger.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import creditledger.client.model.ClockMove;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A throwaway ledger on a free port, with a clock that stands still until it is moved. */
public final class Sandbox implements AutoCloseable {
    private static final Pattern READY = Pattern.compile("ready at (\\S+) with the key (\\S+)");

    private final Process server;
    private final String url;
    private final String key;

    private Sandbox(Process server, String url, String key) {
        this.server = server;
        this.url = url;
        this.key = key;
    }

    /** Starts the jar that {@code CREDIT_LEDGER_JAR} names. */
    public static Sandbox start() {
        return start(Path.of(
                requireNonNull(System.getenv("CREDIT_LEDGER_JAR"), "Set CREDIT_LEDGER_JAR to the ledger's jar")));
    }

    public static Sandbox start(Path jar) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder command = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-jar", jar.toString(), "sandbox")
                .redirectErrorStream(true);
        command.environment().keySet().removeAll(Set.of("SERVER_ADDRESS", "LEDGER_ADMIN_KEY"));
        command.environment().put("SERVER_PORT", "0");
        try {
            Process server = command.start();
            Runtime.getRuntime().addShutdownHook(new Thread(server::destroy));
            return onceReady(server);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Sandbox onceReady(Process server) throws IOException {
        BufferedReader output = server.inputReader(UTF_8);
        StringBuilder printed = new StringBuilder();
        for (String line;
                (line = output.readLine()) != null;
                printed.append(line).append('\n')) {
            Matcher ready = READY.matcher(line);
            if (ready.find()) {
                // A pipe that nobody reads would stop the sandbox once it is full.
                Thread drain = new Thread(() -> output.lines().forEach(ignored -> {}));
                drain.setDaemon(true);
                drain.start();
                return new Sandbox(server, ready.group(1), ready.group(2));
            }
        }
        throw new LedgerException("The sandbox did not start:\n" + printed, null);
    }

    public String url() {
        return url;
    }

    /** Its admin key. */
    public String key() {
        return key;
    }

    public Ledger ledger() {
        return Ledger.at(url, key);
    }

    /** Moves its clock by whole seconds, and returns once all that fell due is recorded. */
    public void advance(Duration time) {
        ledger().withTimeout(Duration.ofMinutes(2)).moveClock(new ClockMove().advanceSeconds(time.toSeconds()));
    }

    @Override
    public void close() {
        server.toHandle().destroy();
        server.onExit().join();
    }
}
