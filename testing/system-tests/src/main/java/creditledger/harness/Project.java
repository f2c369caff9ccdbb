package creditledger.harness;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where things are in the checkout that the harness runs in. */
public final class Project {
    private Project() {}

    public static Path root() {
        for (Path folder = Path.of("").toAbsolutePath(); folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve("server/pom.xml"))) {
                return folder;
            }
        }
        throw new IllegalStateException("Run this from within a checkout of Credit Ledger");
    }

    public static Path jar() {
        Path jar = root().resolve("server/target/credit-ledger.jar");
        if (!Files.exists(jar)) {
            throw new IllegalStateException(jar + " is missing: run mvn package first");
        }
        return jar;
    }

    /** Logs outlive the run, so that a failure can be looked into. */
    public static Path logs() {
        return root().resolve("testing/system-tests/target/logs");
    }
}
