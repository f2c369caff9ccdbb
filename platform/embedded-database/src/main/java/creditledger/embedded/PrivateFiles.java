package creditledger.embedded;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;

/** Makes files and folders that only their owner can read, and that appear whole or not at all. */
public final class PrivateFiles {
    private static final String TEMPORARY = "draft-";

    private PrivateFiles() {}

    public static Path folder(Path folder) throws IOException {
        return Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                .toRealPath();
    }

    public static void write(Path file, String text) throws IOException {
        publish(temporaryFile(file, text), file);
    }

    /** Of several processes that call this at once, all read the text of the first. */
    public static String readOrCreate(Path file, String text) throws IOException {
        if (Files.notExists(file)) {
            Path temporary = temporaryFile(file, text);
            try {
                sync(temporary);
                Files.createLink(file, temporary);
                sync(parentOf(file));
            } catch (FileAlreadyExistsException e) {
                return Files.readString(file);
            } finally {
                Files.delete(temporary);
            }
        }
        return Files.readString(file);
    }

    private static Path temporaryFile(Path file, String text) throws IOException {
        return Files.writeString(Files.createTempFile(parentOf(file), TEMPORARY, null), text);
    }

    /** A new folder to fill and then {@link #publish}. */
    static Path temporaryFolder(Path parent) throws IOException {
        return Files.createTempDirectory(parent, TEMPORARY);
    }

    /** Failures are ignored, because a program that outlived a crash may still be writing there. The next start tries again. */
    static void deleteTemporaries(Path parent) throws IOException {
        try (DirectoryStream<Path> temporaries = Files.newDirectoryStream(parent, TEMPORARY + "*")) {
            temporaries.forEach(temporary -> FileUtils.deleteQuietly(temporary.toFile()));
        }
    }

    static void publish(Path temporary, Path target) throws IOException {
        sync(temporary);
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        sync(parentOf(target));
    }

    static void sync(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }

    private static Path parentOf(Path file) {
        return requireNonNull(file.toAbsolutePath().getParent());
    }

    /** Keeps a second process out of a folder. The operating system lets go when the holder dies. */
    static final class FolderLock implements AutoCloseable {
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
                    FileChannel channel = FileChannel.open(
                            folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    if (channel.tryLock() != null) {
                        HELD_HERE.add(folder);
                        return new FolderLock(folder, channel);
                    }
                    channel.close();
                }
            }
            throw new EmbeddedDatabaseException(
                    "The data folder " + folder.getParent() + " is in use by another process");
        }

        @Override
        public void close() throws IOException {
            channel.close();
            HELD_HERE.remove(folder);
        }
    }
}
