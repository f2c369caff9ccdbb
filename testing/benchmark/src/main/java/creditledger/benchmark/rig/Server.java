package creditledger.benchmark.rig;

import creditledger.embedded.EmbeddedDatabase;
import creditledger.harness.Cleanup;
import creditledger.harness.Database;
import creditledger.harness.Node;
import creditledger.harness.NodeBuilder;
import creditledger.harness.Project;
import creditledger.harness.Sandbox;
import creditledger.harness.Unchecked;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ledger or the yardstick, running on an embedded PostgreSQL of its own with the same settings. */
public final class Server implements AutoCloseable {
    private static final String HEAP = "-Xmx1g";

    private final Node node;
    private final Path folder;
    /** The ledger runs its database itself. */
    private final @Nullable EmbeddedDatabase yardsticksDatabase;

    private Server(Node node, Path folder, @Nullable EmbeddedDatabase yardsticksDatabase) {
        this.node = node;
        this.folder = folder;
        this.yardsticksDatabase = yardsticksDatabase;
        // A run that was killed may have left one in kept data.
        if (number("show commit_delay") != 0) {
            flushDelay(0);
        }
    }

    public static Server ledger(String name, Options options) {
        Path folder = folder(name, options);
        NodeBuilder node = builder(name, options)
                .env("LEDGER_WEBHOOKS_ALLOW_PRIVATE", true)
                .env("LEDGER_DATA_DIR", folder);
        return new Server(node.start(), folder, null);
    }

    public static Server sandbox(Options options) {
        Node node = builder("sandbox", options).arguments("sandbox").start();
        return new Server(node, new Sandbox(node).folder(), null);
    }

    /** The build that {@code --earlier-jar} names, if it names one. */
    public static Optional<Server> earlier(Options options) {
        return Optional.ofNullable(options.earlierJar).map(jar -> {
            Path folder = folder("earlier", options);
            return new Server(
                    builder("earlier", options)
                            .jar(jar)
                            .env("LEDGER_DATA_DIR", folder)
                            .start(),
                    folder,
                    null);
        });
    }

    private static NodeBuilder builder(String name, Options options) {
        NodeBuilder node = Node.named("bench-" + name)
                .jdk(options.jdk)
                .jvmOptions(Stream.concat(Stream.of(HEAP), options.jvmOptions.stream())
                        .toArray(String[]::new));
        options.environment.forEach(node::env);
        return node;
    }

    public static Server yardstick(Options options) {
        Path folder = folder("yardstick", options);
        EmbeddedDatabase postgres =
                Cleanup.atExit(EmbeddedDatabase.start(folder).stopOnlyWhenClosed());
        Node node = Node.named("bench-yardstick")
                .jdk(options.jdk)
                .jar(Project.root().resolve("testing/yardstick/target/yardstick.jar"))
                .jvmOptions(HEAP)
                .database(databaseIn(folder))
                .start();
        return new Server(node, folder, postgres);
    }

    public Node node() {
        return node;
    }

    public Database database() {
        return databaseIn(folder);
    }

    /** The first column of the first row. */
    public long number(String sql, Object... parameters) {
        return Unchecked.get(() -> database().number(sql, parameters));
    }

    /** Leaves tables that were just filled as autovacuum would in time. */
    public void vacuum() {
        Unchecked.get(() -> {
            database().execute("vacuum analyze");
            return true;
        });
    }

    /** Makes each flush of PostgreSQL's log take that much longer, as on a slower disk. */
    public void flushDelay(int micros) {
        Database database = database();
        try {
            database.execute(
                    micros == 0 ? "alter system reset commit_delay" : "alter system set commit_delay = " + micros);
            database.execute(
                    micros == 0 ? "alter system reset commit_siblings" : "alter system set commit_siblings = 0");
            database.execute("select pg_reload_conf(), pg_sleep(0.1)");
        } catch (SQLException e) {
            throw new IllegalStateException("Could not set commit_delay: " + e.getMessage(), e);
        }
        if (number("show commit_delay") != micros) {
            throw new IllegalStateException("PostgreSQL did not take up the new commit_delay");
        }
    }

    boolean isLedger() {
        return yardsticksDatabase == null;
    }

    Cpu cpu() {
        long postmaster = number("select split_part(pg_read_file('postmaster.pid'), chr(10), 1)");
        return Cpu.usedSoFar(node.pid(), ProcessHandle.of(postmaster).orElseThrow());
    }

    /** An orderly stop, so that kept data needs no recovery and a profiler writes its file. */
    @Override
    public void close() {
        node.stop();
        if (yardsticksDatabase != null) {
            yardsticksDatabase.close();
        }
    }

    private static Path folder(String name, Options options) {
        return (options.data == null ? Cleanup.temporaryFolder() : options.data.toAbsolutePath()).resolve(name);
    }

    private static Database databaseIn(Path folder) {
        return Database.describedIn(folder.resolve("database.properties"));
    }
}
