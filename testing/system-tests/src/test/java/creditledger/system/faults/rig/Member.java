package creditledger.system.faults.rig;

import creditledger.harness.Cleanup;
import creditledger.harness.Client;
import creditledger.harness.Node;
import creditledger.harness.NodeBuilder;
import creditledger.harness.Project;
import creditledger.harness.Unchecked;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/** A node whose clock and networks are in the test's hands. */
public final class Member implements AutoCloseable {
    private static final Path WRONG_CLOCK = compileWrongClock();

    /** Between the node and the members of the main database. */
    public final Link toDatabase = new Link();

    /** Between {@link #client} and the node. */
    public final Link fromClients = new Link();

    public final String name;
    private final Path clock = Cleanup.temporaryFolder().resolve("offset");
    private NodeBuilder builder;
    private Node node;
    private Client client;

    Member(String name) {
        this.name = name;
    }

    /** Its name in {@code pg_stat_activity}. */
    public String application() {
        return "credit-ledger-" + name;
    }

    void launch(UnaryOperator<NodeBuilder> settings) {
        setClock(0);
        builder = settings.apply(Node.named(name))
                .env("LEDGER_DRAIN_DELAY", "4s")
                .env("LD_PRELOAD", WRONG_CLOCK)
                .env("CLOCK_OFFSET_FILE", clock);
        node = builder.launch();
        client = Client.of("http://127.0.0.1:" + fromClients.to(node.port())).as(Node.ADMIN_KEY);
    }

    /** Starts a node that has ended from another jar, on the same port. */
    public void startFrom(Path jar) {
        node = builder.jar(jar).start();
    }

    public Node node() {
        return node;
    }

    public Client client() {
        return client;
    }

    /** Written in place, because the node has the file mapped. */
    public void setClock(int hoursAhead) {
        ByteBuffer seconds = ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.nativeOrder())
                .putLong(TimeUnit.HOURS.toSeconds(hoursAhead));
        Unchecked.get(() -> Files.write(clock, seconds.array(), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
    }

    private static Path compileWrongClock() {
        Path library = Cleanup.temporaryFolder().resolve("wrong-clock.so");
        Path source = Project.root().resolve("testing/system-tests/src/test/c/wrong-clock.c");
        String gcc = Programs.find("/usr/bin", "gcc", "gcc").toString();
        Programs.run(
                "gcc", Map.of(), List.of(gcc, "-shared", "-fPIC", "-o", library.toString(), source.toString(), "-ldl"));
        return library;
    }

    public void signal(String signal) {
        Programs.signal(signal, node.pid());
    }

    @Override
    public void close() {
        node.close();
        toDatabase.close();
        fromClients.close();
    }
}
