package creditledger.embedded;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps a second process out of a folder. The operating system lets go when the holder dies. */
final class FolderLock implements AutoCloseable {
    /** Checked first, because closing any channel on a file drops all of this process's locks on it. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel channel;

    private FolderLock(Path folder, FileChannel channel) {
        this.folder = folder;
        this.channel = channel;
    }

    static FolderLock take(Path folder) throws IOException {
        synchronized (HELD_HERE) {
            if (!HELD_HERE.contains(folder)) {
                FileChannel channel =
                        FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                if (channel.tryLock() != null) {
                    HELD_HERE.add(folder);
                    return new FolderLock(folder, channel);
                }
                channel.close();
            }
        }
        throw new EmbeddedDatabaseException("The data folder " + folder.getParent() + " is in use by another process");
    }

    @Override
    public void close() throws IOException {
        channel.close();
        HELD_HERE.remove(folder);
    }
}
