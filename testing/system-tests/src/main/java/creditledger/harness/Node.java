package creditledger.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The real jar as a process on a loopback port, in a working folder of its own. */
public final class Node implements AutoCloseable {
    public static final String ADMIN_KEY = "test-admin-key-" + UUID.randomUUID();
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    private final ProcessBuilder launcher;
    private final Path log;
    private final Set<ProcessHandle> orphans = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Process process;

    Node(String name, ProcessBuilder launcher) {
        this.log =
                Unchecked.get(() -> Files.createTempFile(Files.createDirectories(Project.logs()), name + "-", ".log"));
        this.launcher =
                launcher.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
    }

    /** The name is that of its log, in testing/system-tests/target/logs. */
    public static NodeBuilder named(String name) {
        return new NodeBuilder(name);
    }

    public int port() {
        return Integer.parseInt(launcher.environment().getOrDefault("SERVER_PORT", "8080"));
    }

    public String url() {
        return "http://127.0.0.1:" + port();
    }

    public long pid() {
        return process().pid();
    }

    public Path dataFolder() {
        return launcher.directory().toPath().resolve(launcher.environment().getOrDefault("LEDGER_DATA_DIR", "data"));
    }

    /** A client with the admin key, be it set or generated. It stays good across a restart. */
    public Client client() {
        String key = launcher.environment().get("LEDGER_ADMIN_KEY");
        return Client.of(url())
                .as(key != null ? key : read(dataFolder().resolve("admin.key")).strip());
    }

    /** All that the node has printed, over all its starts. */
    public String log() {
        return read(log);
    }

    public Node awaitReady() {
        Instant limit = Instant.now().plus(PATIENCE);
        while (!ready()) {
            if (Unchecked.get(() -> process().waitFor(100, TimeUnit.MILLISECONDS))
                    || Instant.now().isAfter(limit)) {
                close();
                throw new IllegalStateException("The node did not become ready:\n" + log());
            }
        }
        return this;
    }

    /** Waits for the process to end, and returns its exit status. */
    public int awaitExit() {
        if (!Unchecked.get(() -> process().waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))) {
            throw new IllegalStateException("The node did not end:\n" + log());
        }
        return process().exitValue();
    }

    /** An orderly stop, by SIGTERM. */
    public void stop() {
        process().destroy();
        awaitExit();
    }

    /** kill -9. As in real life, an embedded PostgreSQL stays running, until the node is closed. */
    public void kill() {
        if (process().isAlive()) {
            orphans.addAll(process().descendants().toList());
            embeddedPostgres().ifPresent(orphans::add);
        }
        process().destroyForcibly();
        awaitExit();
    }

    /** Stops the node if it runs, then starts it with the same settings and waits until it is ready. */
    public Node restart() {
        stop();
        return relaunch().awaitReady();
    }

    @Override
    public void close() {
        if (process != null) {
            kill();
        }
        for (ProcessHandle orphan : orphans) {
            orphan.destroy();
            orphan.onExit()
                    .completeOnTimeout(orphan, 20, TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
        }
        orphans.clear();
    }

    Node relaunch() {
        process = Unchecked.get(launcher::start);
        return this;
    }

    private boolean ready() {
        try {
            return Client.of(url()).get("/actuator/health/readiness").status() == 200;
        } catch (UncheckedIOException notListening) {
            return false;
        }
    }

    /** PostgreSQL detaches from the process that starts it, so only its pid file tells where it is. */
    private Optional<ProcessHandle> embeddedPostgres() {
        return Stream.of(dataFolder().resolve("postgres/cluster/postmaster.pid"))
                .filter(Files::exists)
                .flatMap(file -> read(file).lines().limit(1))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .filter(running -> running.info().command().orElse("").endsWith("postgres"))
                .findFirst();
    }

    private Process process() {
        return requireNonNull(process);
    }

    private static String read(Path file) {
        return new String(Unchecked.get(() -> Files.readAllBytes(file)), UTF_8);
    }
}
