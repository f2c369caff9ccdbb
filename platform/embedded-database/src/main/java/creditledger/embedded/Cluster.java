package creditledger.embedded;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** PostgreSQL's files and the server that runs on them. Only the holder of the folder's lock may use it. */
final class Cluster {
    /** Crash recovery takes as long as it takes: giving up would only make it start again. */
    private static final String NO_TIMEOUT = "--timeout=" + Duration.ofDays(7).toSeconds();

    /**
     * A page's first change after a checkpoint logs the whole page. With a log smaller than the indexes in use, that
     * alone brings on the next checkpoint, and nearly every write pays it.
     */
    private static final int LOG_PER_BUFFER = 2;

    private static final String SETTINGS = """
            # Written at every start. Use ALTER SYSTEM for settings of your own.
            listen_addresses = '%s'
            port = %s
            unix_socket_directories = ''
            fsync = on
            synchronous_commit = on
            full_page_writes = on
            wal_sync_method = %s
            max_connections = 200
            shared_buffers = %sMB
            wal_buffers = 16MB
            max_wal_size = %sMB
            checkpoint_timeout = 15min
            random_page_cost = 1.1
            jit = off
            timezone = 'UTC'
            log_timezone = 'UTC'
            log_checkpoints = off
            """;

    private final Path home;
    private final Path data;
    private final Path binaries;
    private final Launcher launcher;

    Cluster(Path home, Launcher launcher) throws IOException {
        PrivateFiles.deleteTemporaries(home);
        this.home = home;
        this.data = home.resolve("cluster");
        this.binaries = Binaries.unpackUnder(home);
        this.launcher = launcher;
    }

    boolean exists() {
        return Files.exists(data);
    }

    void create(String password) throws IOException {
        Path temporary = PrivateFiles.temporaryFolder(home);
        Path passwordFile = PrivateFiles.temporaryFolder(home).resolve("password");
        PrivateFiles.write(passwordFile, password);
        launcher.adopt(temporary);
        launcher.run(
                program("initdb"),
                "--pgdata=" + temporary,
                "--username=" + Login.USERNAME,
                "--pwfile=" + passwordFile,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--data-checksums");
        PrivateFiles.publish(temporary, data);
        PrivateFiles.deleteTemporaries(home);
    }

    /** Starts the server through pg_ctl, which detaches the server, so that Ctrl-C does not stop it before the ledger has drained. */
    void start(int port, Map<String, String> extraSettings) throws IOException {
        launcher.adopt(data);
        Files.writeString(data.resolve("postgresql.conf"), settings(port, extraSettings));
        Path log = home.resolve("postgres.log");
        try {
            launcher.run(program("pg_ctl"), "start", "--pgdata=" + data, "--log=" + log, "--silent", NO_TIMEOUT);
        } catch (IOException e) {
            throw new IOException("see " + log + " (" + e.getMessage() + ")", e);
        }
    }

    /** Also stops a server that a killed process left running, and clears up after one that was itself killed. */
    void stop() throws IOException {
        Path pidFile = data.resolve("postmaster.pid");
        if (Files.exists(pidFile) && namesOurServer(pidFile)) {
            launcher.run(program("pg_ctl"), "stop", "--pgdata=" + data, "--mode=fast", "--silent", NO_TIMEOUT);
        }
        Files.deleteIfExists(pidFile);
    }

    /** After a reboot the pid may be any other program's, and in a copied folder it is the original's server. */
    private boolean namesOurServer(Path pidFile) throws IOException {
        return Files.readString(pidFile)
                .lines()
                .findFirst()
                .filter(line -> line.matches("\\d+"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .flatMap(process -> process.info().command())
                .filter(command -> Path.of(command).startsWith(home))
                .isPresent();
    }

    private static String settings(int port, Map<String, String> extra) {
        // On macOS, a plain fsync leaves the data in the drive's cache.
        String flush = Binaries.MAC ? "fsync_writethrough" : "fdatasync";
        long buffers = bufferMegabytes();
        StringBuilder text =
                new StringBuilder(SETTINGS.formatted(Login.HOST, port, flush, buffers, LOG_PER_BUFFER * buffers));
        extra.forEach((name, value) -> text.append("%s = '%s'%n".formatted(name, value.replace("'", "''"))));
        return text.toString();
    }

    /** A quarter of the memory that the machine or its container has. The JVM may take another. */
    private static long bufferMegabytes() {
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return Math.max(128, Math.min(8_192, memory / 4 / 1024 / 1024));
    }

    private String program(String name) {
        return binaries.resolve(name).toString();
    }
}
