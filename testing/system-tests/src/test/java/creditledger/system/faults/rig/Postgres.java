package creditledger.system.faults.rig;

import creditledger.harness.Cleanup;
import creditledger.harness.Database;
import creditledger.harness.Ports;
import creditledger.harness.Project;
import creditledger.harness.Unchecked;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A PostgreSQL cluster from Debian's binaries on a loopback port, which can crash, follow another and be restored. */
public final class Postgres implements AutoCloseable {
    /** The name that a follower gives, for {@code synchronous_standby_names}. */
    public static final String FOLLOWER = "follower";

    static final Path BINARIES =
            Programs.find("/usr/lib/postgresql", "*/bin/postgres", "postgresql").getParent();
    static final String PASSWORD = UUID.randomUUID().toString();
    private static final Map<String, String> LOGIN =
            Map.of("PGHOST", "127.0.0.1", "PGUSER", "postgres", "PGPASSWORD", PASSWORD, "PGAPPNAME", FOLLOWER);

    /** The shared memory of a cluster that is killed goes with its folder. */
    private static final String SETTINGS = "--listen_addresses=127.0.0.1 --unix_socket_directories= --jit=off"
            + " --dynamic_shared_memory_type=mmap --shared_buffers=256MB --max_wal_size=512MB --wal_keep_size=512MB"
            + " --wal_retrieve_retry_interval=200ms --log_min_error_statement=panic";

    private final int port = Ports.free();
    private final String name;
    private final Path home = Cleanup.temporaryFolder();
    private final Path data = home.resolve("data");
    private volatile Process postmaster;

    public Postgres(String name) {
        this.name = name;
        Programs.giveToNobody(home);
        Cleanup.atExit(this);
    }

    /** Starts an empty cluster. */
    public Postgres create() {
        Path password = Unchecked.get(() -> Files.writeString(home.resolve("password"), PASSWORD));
        run(
                "initdb",
                "--pgdata=" + data,
                "--username=postgres",
                "--pwfile=" + password,
                "--auth=password",
                "--encoding=UTF8",
                "--locale=C",
                "--no-sync");
        return start();
    }

    /** Makes the ledger's own database and login, with the shipped script. */
    public Postgres createLedger() {
        Map<String, String> variables = new HashMap<>(LOGIN);
        variables.put("LEDGER_DATABASE_PASSWORD", PASSWORD);
        Path script = Project.root().resolve("deploy/postgres/ledger.sql");
        String psql = BINARIES.resolve("psql").toString();
        Programs.run(name, variables, List.of(psql, "--set=ON_ERROR_STOP=1", "--port=" + port, "--file=" + script));
        return this;
    }

    /** Drops what it has and starts as a streaming copy of the other. */
    public Postgres follow(Postgres primary) {
        return copy(primary, "--write-recovery-conf").start();
    }

    /** Drops what it has and takes a backup of the other, which {@link #start} then restores. */
    public Postgres backUp(Postgres primary) {
        return copy(primary, "--no-password");
    }

    public Postgres start() {
        Wait.until(name + " starts", () -> {
            // It refuses to start until the last process of one that was killed has gone.
            if (postmaster == null || !postmaster.isAlive()) {
                postmaster = Programs.start(
                        name,
                        Map.of(),
                        command("postgres", ("-D " + data + " -p " + port + " " + SETTINGS).split(" ", -1)));
            }
            return database().number("select 1") == 1;
        });
        return this;
    }

    /** kill -9 of every process. */
    public void crash() {
        List<ProcessHandle> backends = postmaster.descendants().toList();
        postmaster.destroyForcibly();
        backends.forEach(ProcessHandle::destroyForcibly);
        postmaster.onExit().join();
    }

    /** Not by SQL, whose snapshot would hold up the replay that must end first. */
    public void promote() {
        run("pg_ctl", "promote", "--pgdata=" + data, "--timeout=" + Wait.PATIENCE.toSeconds());
    }

    public void set(String setting, String value) throws SQLException {
        database().execute("alter system set " + setting + " = '" + value + "'");
        database().execute("select pg_reload_conf()");
    }

    /** Takes the place of this cluster's files, and starts. */
    public void restore(Postgres backup) {
        discard();
        Unchecked.get(() -> Files.move(backup.data, data));
        start();
    }

    public int port() {
        return port;
    }

    public Database database() {
        return at("", port);
    }

    /** The database behind whichever of these ports answers. */
    public static Database at(String application, int... ports) {
        return login("postgres", application, ports);
    }

    /** The same for the ledger's own database and login, which is no superuser. */
    public static Database ledgerAt(String application, int... ports) {
        return login("ledger", application, ports);
    }

    private static Database login(String name, String application, int... ports) {
        String hosts = IntStream.of(ports).mapToObj(port -> "127.0.0.1:" + port).collect(Collectors.joining(","));
        return new Database(
                "jdbc:postgresql://" + hosts + "/" + name + "?ApplicationName=" + application, name, PASSWORD);
    }

    @Override
    public void close() {
        if (postmaster != null && postmaster.isAlive()) {
            Programs.signal("QUIT", postmaster.pid());
            postmaster.onExit().join();
        }
    }

    private Postgres copy(Postgres primary, String option) {
        discard();
        run(
                "pg_basebackup",
                "--pgdata=" + data,
                "--port=" + primary.port,
                "--checkpoint=fast",
                "--no-sync",
                "--no-manifest",
                option);
        return this;
    }

    private void discard() {
        close();
        Programs.run(name, Map.of(), List.of("rm", "-rf", data.toString()));
    }

    private void run(String program, String... arguments) {
        Programs.run(name, LOGIN, command(program, arguments));
    }

    private static List<String> command(String program, String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(BINARIES.resolve(program).toString());
        command.addAll(List.of(arguments));
        return Programs.asNobody(command);
    }
}
