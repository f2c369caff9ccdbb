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
import org.apache.commons.io.FileUtils;

/** Makes files and folders that only their owner can read, and that appear whole or not at all. */
public final class PrivateFiles {
    private static final String DRAFT = "draft-";

    private PrivateFiles() {}

    public static Path folder(Path folder) throws IOException {
        return Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                .toRealPath();
    }

    public static void write(Path file, String text) throws IOException {
        publish(draftOf(file, text), file);
    }

    /** Of several processes that call this at once, all read the text of the first. */
    public static String readOrCreate(Path file, String text) throws IOException {
        if (Files.notExists(file)) {
            Path draft = draftOf(file, text);
            try {
                sync(draft);
                Files.createLink(file, draft);
                sync(parentOf(file));
            } catch (FileAlreadyExistsException e) {
                return Files.readString(file);
            } finally {
                Files.delete(draft);
            }
        }
        return Files.readString(file);
    }

    private static Path draftOf(Path file, String text) throws IOException {
        return Files.writeString(Files.createTempFile(parentOf(file), DRAFT, null), text);
    }

    /** A new folder to fill and then {@link #publish}. */
    static Path draftFolder(Path parent) throws IOException {
        return Files.createTempDirectory(parent, DRAFT);
    }

    /** Quietly, because a program that outlived a crash may still be writing there. The next start tries again. */
    static void discardDrafts(Path parent) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(parent, DRAFT + "*")) {
            drafts.forEach(draft -> FileUtils.deleteQuietly(draft.toFile()));
        }
    }

    static void publish(Path draft, Path target) throws IOException {
        sync(draft);
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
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
}
