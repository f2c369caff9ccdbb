package creditledger.system.faults.rig;

import creditledger.harness.Cleanup;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Ports;
import creditledger.harness.Project;
import creditledger.harness.Unchecked;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;

/** One member of the main database's cluster: Patroni and its PostgreSQL, run from a copy of {@code deploy}. */
public final class Patroni implements AutoCloseable {
    /** All that differs from the shipped file: sizes that let three members share a machine, and their logs. */
    private static final Map<String, Object> SMALL = Map.of(
            "shared_buffers", "256MB",
            "max_wal_size", "512MB",
            "wal_keep_size", "128MB",
            "dynamic_shared_memory_type", "mmap",
            "log_min_error_statement", "panic");

    private static final String SECRET = UUID.randomUUID().toString();

    public final String name;
    public final Link toEtcd = new Link();
    public final Disk disk;

    private final int port = Ports.free();
    private final int apiPort = Ports.free();
    private final Path home = Programs.giveToNobody(Cleanup.temporaryFolder());
    private final Path data;
    private final Map<String, String> variables = new HashMap<>();
    private Process process;

    Patroni(String name, Etcd etcd, Path backups) {
        this.name = name;
        this.disk = new Disk(home.resolve("disk"));
        this.data = disk.folder.resolve("cluster");
        copyConfiguration();
        setPatroniVariables(etcd);
        variables.putAll(Map.of(
                "PATH", Postgres.BINARIES + ":/usr/bin:/bin",
                "HOME", home.toString(),
                "LEDGER_DATABASE_PASSWORD", Postgres.PASSWORD,
                "PGBACKREST_CONFIG",
                        home.resolve("deploy/patroni/pgbackrest.conf").toString(),
                "PGBACKREST_STANZA", "ledger",
                "PGBACKREST_REPO1_PATH", backups.toString(),
                "PGBACKREST_LOCK_PATH", home.toString(),
                "PGBACKREST_PG1_PATH", data.toString(),
                "PGBACKREST_PG1_PORT", String.valueOf(port),
                "PGBACKREST_PG1_SOCKET_PATH", home.toString()));
        variables.put("PGBACKREST_PG1_USER", "postgres");
        variables.put("PGBACKREST_SPOOL_PATH", home.toString());
        Cleanup.atExit(this);
    }

    @SuppressWarnings("unchecked") // YAML has no types.
    private void copyConfiguration() {
        Programs.find("/usr/bin", "patroni", "patroni");
        Programs.find("/usr/bin", "pgbackrest", "pgbackrest");
        String deploy = Project.root().resolve("deploy").toString();
        Programs.run(name, Map.of(), List.of("cp", "-r", "--no-preserve=mode", deploy, home.toString()));
        Path file = home.resolve("deploy/patroni/patroni.yml");
        Map<String, Map<String, Object>> all = new Yaml().load(Unchecked.get(() -> Files.readString(file)));
        var parameters = (Map<String, Object>) all.get("postgresql").get("parameters");
        parameters.putAll(SMALL);
        parameters.put("unix_socket_directories", home.toString());
        Unchecked.get(() -> Files.writeString(file, new Yaml().dump(all)));
    }

    private void setPatroniVariables(Etcd etcd) {
        String hosts =
                etcd.ports.stream().map(each -> "127.0.0.1:" + toEtcd.to(each)).collect(Collectors.joining(","));
        Map.of(
                        "NAME",
                        name,
                        "ETCD_HOSTS",
                        hosts,
                        // Otherwise it would ask etcd for its addresses, and go round the link.
                        "ETCD_USE_PROXIES",
                        "true",
                        "POSTGRESQL_DATA_DIR",
                        data.toString(),
                        "POSTGRESQL_LISTEN",
                        "127.0.0.1:" + port,
                        "POSTGRESQL_CONNECT_ADDRESS",
                        "127.0.0.1:" + port,
                        "RESTAPI_LISTEN",
                        "127.0.0.1:" + apiPort,
                        "RESTAPI_CONNECT_ADDRESS",
                        "127.0.0.1:" + apiPort,
                        "RESTAPI_USERNAME",
                        "patroni")
                .forEach((setting, value) -> variables.put("PATRONI_" + setting, value));
        Stream.of("SUPERUSER", "REPLICATION", "RESTAPI")
                .forEach(login -> variables.put("PATRONI_" + login + "_PASSWORD", SECRET));
        variables.put("PATRONICTL_CONFIG_FILE", "patroni.yml");
    }

    public void start() {
        startBy("patroni patroni.yml");
    }

    /** Starts it by shell commands, of which the last runs Patroni. */
    public void startBy(String script) {
        process = Programs.start(name, variables, shell(script.replaceFirst("(?m)^patroni ", "exec patroni ")));
    }

    /** Runs shell commands as an operator of this member would. */
    public void run(String script) {
        Programs.run(name, variables, shell(script));
    }

    private List<String> shell(String script) {
        return Programs.asNobody(List.of("sh", "-ec", "cd " + home.resolve("deploy/patroni") + "\n" + script));
    }

    /** Patroni stops PostgreSQL and gives up the lead. */
    public void stop() {
        process.destroy();
        process.onExit().join();
    }

    /** The runbook's remedy for a standby that stays on an old timeline. */
    public void restart() {
        stop();
        start();
    }

    /** kill -9 of Patroni and PostgreSQL, as if the machine had died. */
    public void kill() {
        processes().forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    /** kill -9 of PostgreSQL alone. */
    public void crashPostgres() {
        postgres().toList().forEach(ProcessHandle::destroyForcibly);
    }

    /** Sends STOP or CONT to Patroni and PostgreSQL. */
    public void signal(String signal) {
        Programs.signalAll(signal, processes());
    }

    /** Stops the processes that send the log to standbys, until PostgreSQL is killed. */
    public void freezeReplication() throws SQLException {
        for (String pid : superuser().column("select pid from pg_stat_replication")) {
            Programs.signal("STOP", Long.parseLong(pid));
        }
    }

    public void freezeReplicationTo(Patroni standby) throws SQLException {
        String sender = "select pid from pg_stat_replication where application_name = '" + standby.name + "'";
        Programs.signal("STOP", superuser().number(sender));
    }

    /** Stops the process that replays the log, while the log still arrives. Returns its id. */
    public long freezeReplay() throws SQLException {
        long pid = superuser().number("select pid from pg_stat_activity where backend_type = 'startup'");
        Programs.signal("STOP", pid);
        return pid;
    }

    public void thaw(long pid) {
        Programs.signalAll("CONT", ProcessHandle.of(pid).stream().toList());
    }

    public boolean hasReceived(String logPosition) throws SQLException {
        return holds("pg_last_wal_receive_lsn() >= '" + logPosition + "'");
    }

    public boolean hasReplayed(String logPosition) throws SQLException {
        return holds("pg_last_wal_replay_lsn() >= '" + logPosition + "'");
    }

    private boolean holds(String condition) throws SQLException {
        return superuser().number("select count(*) where " + condition) == 1;
    }

    /** Starts PostgreSQL without Patroni, as a primary that waits for no standby. */
    public void startAlone() {
        run("pg_ctl start --pgdata=" + data + " --timeout=" + Wait.PATIENCE.toSeconds()
                + " --options='--synchronous_standby_names= --archive_command=false'");
    }

    public void stopAlone() {
        run("pg_ctl stop --pgdata=" + data + " --mode=immediate");
    }

    private List<ProcessHandle> processes() {
        return Stream.of(Stream.of(process.toHandle()), process.descendants(), postgres())
                .flatMap(Function.identity())
                .toList();
    }

    /** PostgreSQL detaches from Patroni, so only its pid file tells where it is. */
    private Stream<ProcessHandle> postgres() {
        try (Stream<String> lines = Files.lines(data.resolve("postmaster.pid"))) {
            return lines.findFirst().flatMap(pid -> ProcessHandle.of(Math.abs(Long.parseLong(pid)))).stream()
                    .filter(found -> found.info().command().orElse("").endsWith("postgres"))
                    .flatMap(postmaster -> Stream.concat(Stream.of(postmaster), postmaster.descendants()));
        } catch (IOException notRunning) {
            return Stream.empty();
        }
    }

    /** Whether a check of Patroni's, such as {@code primary} or {@code synchronous}, passes. */
    public boolean is(String role) {
        try {
            return api().get("/" + role).status() == 200;
        } catch (UncheckedIOException notRunning) {
            return false;
        }
    }

    /** Whether it leads without etcd, because the other members still answer it. */
    public boolean isInFailsafeMode() {
        return api().get("/patroni").json().path("failsafe_mode_is_active").asBoolean(false);
    }

    String endOfLog() {
        return Programs.endOfLog(name);
    }

    private Client api() {
        return Client.of("http://127.0.0.1:" + apiPort);
    }

    public int port() {
        return port;
    }

    /** As the ledger logs in. */
    public Database database() {
        return Postgres.ledgerAt("", port);
    }

    public Database superuser() {
        return new Database(database().url(), "postgres", SECRET);
    }

    @Override
    public void close() {
        if (process != null) {
            kill();
        }
        toEtcd.close();
        disk.close();
    }
}
