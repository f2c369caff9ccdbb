package creditledger.embedded;

import io.zonky.test.db.postgres.embedded.DefaultPostgresBinaryResolver;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;

/** Unpacks PostgreSQL beside its data: in a shared temporary folder, others could replace or remove it. */
final class Binaries {
    static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    private Binaries() {}

    /** The folder that holds {@code initdb} and {@code pg_ctl}. */
    static Path unpackUnder(Path home) throws IOException {
        byte[] archive = archive();
        CRC32 release = new CRC32();
        release.update(archive);
        Path target = home.resolve("binaries-" + Long.toHexString(release.getValue()));
        if (Files.notExists(target)) {
            Path temporary = PrivateFiles.temporaryFolder(home);
            unpack(archive, temporary);
            PrivateFiles.publish(temporary, target);
        }
        return target.resolve("bin");
    }

    private static byte[] archive() throws IOException {
        String system = MAC ? "Darwin" : "Linux";
        try (InputStream archive =
                DefaultPostgresBinaryResolver.INSTANCE.getPgBinary(system, System.getProperty("os.arch"))) {
            return archive.readAllBytes();
        } catch (IllegalStateException missing) {
            throw new IOException(
                    "this build has no PostgreSQL for " + system + " on " + System.getProperty("os.arch"), missing);
        }
    }

    private static void unpack(byte[] archive, Path folder) throws IOException {
        try (var tar = new TarArchiveInputStream(new XZCompressorInputStream(new ByteArrayInputStream(archive)))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
                } else if (entry.isFile()) {
                    Files.copy(tar, file);
                    file.toFile().setExecutable(true);
                    PrivateFiles.sync(file);
                }
            }
        }
    }
}
