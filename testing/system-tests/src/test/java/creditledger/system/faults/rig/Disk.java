package creditledger.system.faults.rig;

import creditledger.harness.Cleanup;
import creditledger.harness.Unchecked;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A folder that is a small file system of its own, in memory, so that it can be filled. Only root can mount one. */
public final class Disk implements AutoCloseable {
    private static final String SIZE = "size=4g";

    final Path folder;

    private boolean mounted;

    Disk(Path folder) {
        this.folder = Unchecked.get(() -> Files.createDirectory(folder));
        if (Programs.ROOT) {
            run("mount", "-t", "tmpfs", "-o", SIZE, "tmpfs", folder.toString());
            mounted = true;
            Cleanup.atExit(this);
        }
        Programs.giveToNobody(folder);
    }

    public boolean canBeFilled() {
        return mounted;
    }

    /** Shrinks the file system to what it holds. A remount fails if it has grown meanwhile. */
    public void fill() {
        Wait.until("the disk is full", () -> {
            FileStore store = Files.getFileStore(folder);
            long used = store.getTotalSpace() - store.getUnallocatedSpace();
            return Programs.succeeds("disk", List.of("mount", "-o", "remount,size=" + used, folder.toString()));
        });
    }

    public void enlarge() {
        run("mount", "-o", "remount," + SIZE, folder.toString());
    }

    /** Leaves an empty folder on the machine's own disk, which has room for a long round. */
    public void replace() {
        close();
        run("find", folder.toString(), "-mindepth", "1", "-delete");
        Programs.giveToNobody(folder);
    }

    private static void run(String... command) {
        Programs.run("disk", Map.of(), List.of(command));
    }

    @Override
    public void close() {
        if (mounted) {
            mounted = false;
            run("umount", "--lazy", folder.toString());
        }
    }
}
