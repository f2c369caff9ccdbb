package creditledger.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A data folder that is deleted when it is closed, or when this process ends in any way. A shell does the deleting,
 * because a process that is killed cannot, and would leave its PostgreSQL running as well.
 */
public final class ThrowawayFolder implements AutoCloseable {
    /** The shell's input closes when this process ends. It ignores the signals that a whole process group may get. */
    private static final String DELETE_WHEN_INPUT_CLOSES = """
        trap '' HUP INT TERM
        read -r nothing
        pid_file=$1/postgres/cluster/postmaster.pid
        for attempt in 1 2 3 4 5; do
          [ -f "$pid_file" ] && kill -QUIT "$(head -n 1 "$pid_file")" && sleep 1
          rm -rf "$1" && break
          sleep 1
        done""";

    private final Path path;
    private final Process deleter;

    public ThrowawayFolder(String prefix) {
        try {
            path = Files.createTempDirectory(prefix).toRealPath();
            deleter = new ProcessBuilder("sh", "-c", DELETE_WHEN_INPUT_CLOSES, "sh", path.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new EmbeddedDatabaseException("A temporary folder could not be made", e);
        }
    }

    public Path path() {
        return path;
    }

    /** Starts a small database that never waits for the disk. */
    public EmbeddedDatabase startDatabase() {
        return EmbeddedDatabase.start(
                path,
                Map.of("fsync", "off", "full_page_writes", "off", "shared_buffers", "128MB", "max_wal_size", "256MB"));
    }

    @Override
    public void close() {
        try {
            deleter.getOutputStream().close();
        } catch (IOException e) {
            throw new EmbeddedDatabaseException(path + " could not be deleted", e);
        }
        deleter.onExit().join();
    }
}
