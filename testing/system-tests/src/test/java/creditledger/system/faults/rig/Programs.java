package creditledger.system.faults.rig;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import creditledger.harness.Cleanup;
import creditledger.harness.Database;
import creditledger.harness.Project;
import creditledger.harness.Unchecked;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the programs that the fault tests need from Debian's packages. */
public final class Programs {
    static final boolean ROOT = "root".equals(System.getProperty("user.name"));

    private static final int NOBODY = 65_534;

    private Programs() {}

    /** PostgreSQL refuses to run as root. */
    static List<String> asNobody(List<String> command) {
        List<String> prefix = List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups");
        return ROOT ? Stream.concat(prefix.stream(), command.stream()).toList() : command;
    }

    static Path giveToNobody(Path folder) {
        return ROOT ? Unchecked.get(() -> Files.setAttribute(folder, "unix:uid", NOBODY)) : folder;
    }

    /** The first match, from the highest name down, of a pattern such as {@code 15/bin} under a folder. */
    static Path find(String folder, String glob, String debianPackage) {
        var wanted = Path.of("/").getFileSystem().getPathMatcher("glob:" + folder + "/" + glob);
        try (Stream<Path> files =
                Files.find(Path.of(folder), glob.split("/", -1).length, (file, kind) -> wanted.matches(file))) {
            return files.max(Comparator.naturalOrder()).orElseThrow(IOException::new);
        } catch (IOException e) {
            throw new IllegalStateException("The fault tests need Debian's package " + debianPackage, e);
        }
    }

    /** Starts a program with no settings but these. Its output is added to the log of that name. */
    static Process start(String log, Map<String, String> settings, List<String> command) {
        return Unchecked.get(() -> {
            Files.createDirectories(Project.logs());
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(new File("/"))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(fileOf(log)));
            builder.environment().keySet().retainAll(Set.of("PATH"));
            builder.environment().putAll(settings);
            return builder.start();
        });
    }

    /** Starts HAProxy with a configuration that the project ships. */
    public static Process haproxy(String configuration, Map<String, String> addresses) {
        String program = find("/usr/sbin", "haproxy", "haproxy").toString();
        Process process = start(
                "haproxy",
                addresses,
                List.of(
                        program,
                        "-db",
                        "-f",
                        Project.root().resolve(configuration).toString()));
        Cleanup.atExit(process::destroyForcibly);
        return process;
    }

    /** Starts PgBouncer on a loopback port, with one database for each of its two modes, named after the mode. */
    public static Process pgbouncer(Postgres postgres, int port) throws IOException {
        Database login = postgres.database();
        String target = "host=127.0.0.1 port=%s dbname=postgres user=%s password=%s"
                .formatted(postgres.port(), login.username(), login.password());
        Path folder = Cleanup.temporaryFolder();
        Path file = Files.writeString(folder.resolve("pgbouncer.ini"), """
            [databases]
            session = %1$s pool_mode=session
            transaction = %1$s pool_mode=transaction
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = %2$s
            unix_socket_dir =
            auth_type = any
            default_pool_size = 40
            ignore_startup_parameters = extra_float_digits
            """.formatted(target, port));
        List<String> command = new ArrayList<>(
                List.of(find("/usr/sbin", "pgbouncer", "pgbouncer").toString(), file.toString()));
        if (ROOT) {
            command.add(1, "--user=nobody");
        }
        Process process = start("pgbouncer", Map.of(), command);
        Cleanup.atExit(process::destroyForcibly);
        return process;
    }

    static void run(String log, Map<String, String> settings, List<String> command) {
        if (start(log, settings, command).onExit().join().exitValue() != 0) {
            throw new IllegalStateException(command + " failed: see " + fileOf(log));
        }
    }

    static boolean succeeds(String log, List<String> command) {
        return start(log, Map.of(), command).onExit().join().exitValue() == 0;
    }

    /** Those that have ended meanwhile are passed over. */
    static void signalAll(String signal, List<ProcessHandle> processes) {
        String pids = processes.stream().map(each -> " " + each.pid()).collect(Collectors.joining());
        succeeds("signals", List.of("sh", "-c", "kill -s " + signal + pids));
    }

    static void signal(String signal, long pid) {
        run("signals", Map.of(), List.of("sh", "-c", "kill -s " + signal + " " + pid));
    }

    static String endOfLog(String log) {
        List<String> lines = Unchecked.get(() -> Files.readAllLines(fileOf(log).toPath(), ISO_8859_1));
        return String.join("\n", lines.subList(Math.max(0, lines.size() - 20), lines.size()));
    }

    private static File fileOf(String log) {
        return Project.logs().resolve(log + ".log").toFile();
    }
}
