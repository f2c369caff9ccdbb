package creditledger.harness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a {@link Node} is to be run. With no {@link #database}, it runs its own embedded one. */
public final class NodeBuilder {
    /** A test's node lives too briefly for the optimizing compiler to pay off, and verifying classes is an eighth of its start. */
    private static final List<String> QUICK_START = List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote",
            "-Xms192m",
            "-Xmx512m");

    private static final Pattern SETTING = Pattern.compile("(LEDGER|SPRING|SERVER)_.*");

    private final String name;
    private final Path folder = Cleanup.temporaryFolder();
    private final Map<String, String> settings = new HashMap<>();
    private List<String> jvmOptions = QUICK_START;
    private List<String> arguments = List.of();
    private Path jdk = Path.of(System.getProperty("java.home"));
    private @Nullable Path jar;

    NodeBuilder(String name) {
        this.name = name;
        settings.put("SERVER_PORT", String.valueOf(Ports.free()));
        settings.put("LEDGER_ADMIN_KEY", Node.ADMIN_KEY);
    }

    public NodeBuilder database(Database database) {
        return datasource("SPRING_DATASOURCE", database);
    }

    public NodeBuilder queryDatabase(Database database) {
        return datasource("LEDGER_QUERY_DATASOURCE", database);
    }

    public NodeBuilder env(String variable, Object value) {
        settings.put(variable, value.toString());
        return this;
    }

    public NodeBuilder without(String variable) {
        settings.remove(variable);
        return this;
    }

    /** Replaces the options that make a node start quickly and run slowly. */
    public NodeBuilder jvmOptions(String... options) {
        jvmOptions = List.of(options);
        return this;
    }

    /** What follows the jar on the command line, such as a subcommand. */
    public NodeBuilder arguments(String... words) {
        arguments = List.of(words);
        return this;
    }

    public NodeBuilder jdk(Path javaHome) {
        jdk = javaHome;
        return this;
    }

    /** Runs another jar that takes the same settings. */
    public NodeBuilder jar(Path other) {
        jar = other.toAbsolutePath();
        return this;
    }

    /** Starts the process and waits until it is ready. */
    public Node start() {
        return launch().awaitReady();
    }

    /** Starts the process and does not wait. */
    public Node launch() {
        List<String> command = new ArrayList<>();
        command.add(jdk.resolve("bin/java").toString());
        command.addAll(jvmOptions);
        command.addAll(List.of("-jar", (jar == null ? Project.jar() : jar).toString()));
        command.addAll(arguments);
        ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
        // Settings in the developer's shell must never point a test at a real database.
        process.environment().keySet().removeIf(SETTING.asMatchPredicate());
        process.environment().putAll(settings);
        return Cleanup.atExit(new Node(name, process)).relaunch();
    }

    private NodeBuilder datasource(String prefix, Database database) {
        return env(prefix + "_URL", database.url())
                .env(prefix + "_USERNAME", database.username())
                .env(prefix + "_PASSWORD", database.password());
    }
}
