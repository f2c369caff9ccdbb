package creditledger.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Runs PostgreSQL's programs, which refuse to run as root.
 *
 * @param prefix the command that they are run through
 * @param uid who must own the cluster's files
 */
record Launcher(List<String> prefix, int uid) {
    /** In a user namespace of its own, root goes by another id and still owns its files. */
    static final Launcher UNSHARED = new Launcher(List.of("unshare", "-U"), 0);

    /** For containers that forbid user namespaces. The one capability lets it through root's private folders. */
    static final Launcher AS_NOBODY = new Launcher(
            List.of(
                    "setpriv",
                    "--reuid=65534",
                    "--regid=65534",
                    "--clear-groups",
                    "--securebits=+no_setuid_fixup",
                    "--inh-caps=-all,+dac_override",
                    "--ambient-caps=+dac_override"),
            65_534);

    private static final String UID = "unix:uid";

    static Launcher suitedTo(Path home) throws IOException {
        int self = ownerOf(PrivateFiles.temporaryFolder(home));
        if (ownerOf(home) != self) {
            throw new EmbeddedDatabaseException(
                    home + " belongs to the user " + Files.getOwner(home).getName() + ". Start as that user");
        }
        if (self != 0) {
            return new Launcher(List.of(), self);
        }
        return Stream.of(UNSHARED, AS_NOBODY)
                .filter(launcher -> launcher.canWrite(home))
                .findFirst()
                .orElseThrow(
                        () -> new EmbeddedDatabaseException(
                                "PostgreSQL does not run as root, and neither unshare nor setpriv works here. Start as another user"));
    }

    boolean canWrite(Path folder) {
        try {
            run("test", "-w", folder.toString());
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    void adopt(Path folder) throws IOException {
        if (ownerOf(folder) != uid) {
            try (Stream<Path> files = Files.walk(folder)) {
                // The folder itself comes last, so that an interrupted change is made again.
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.setAttribute(file, UID, uid, LinkOption.NOFOLLOW_LINKS);
                }
            }
        }
    }

    /** Waits for the program to end. If it fails, the exception has its output on one line. */
    void run(String... command) throws IOException {
        var builder = new ProcessBuilder(
                Stream.concat(prefix.stream(), Stream.of(command)).toList());
        // PGPORT and its kin would redirect the programs, and the ledger's secrets are none of their business.
        builder.environment().keySet().retainAll(Set.of("PATH", "LD_LIBRARY_PATH"));
        builder.environment().put("LC_ALL", "C");
        Process process =
                builder.directory(new File("/")).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(output.strip().replaceAll("\\s+", " "));
        }
    }

    private static int ownerOf(Path path) throws IOException {
        return (int) Files.getAttribute(path, UID);
    }
}
