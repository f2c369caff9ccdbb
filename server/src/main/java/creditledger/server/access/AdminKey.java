package creditledger.server.access;

import creditledger.embedded.PrivateFiles;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The key with every scope.
 *
 * @param file where the key was read from, unless it was given as a setting
 */
public record AdminKey(String key, @Nullable Path file) {
    static final String NAME = "admin";

    public static AdminKey of(Settings settings) {
        return settings.text("ledger.admin-key")
                .map(key -> new AdminKey(checked(key, "LEDGER_ADMIN_KEY"), null))
                .orElseGet(() -> keptIn(settings.dataDir()));
    }

    public static String generate() {
        return "cla_" + Secrets.random(24);
    }

    private static AdminKey keptIn(Path dataDir) {
        Path file = dataDir.resolve("admin.key");
        try {
            PrivateFiles.folder(dataDir);
            String key = PrivateFiles.readOrCreate(file, generate() + "\n");
            requireTrustedOwner(file);
            return new AdminKey(checked(key, "The key in " + file), file);
        } catch (IOException e) {
            throw new StartupException("The admin key cannot be kept in " + file + ": " + e);
        }
    }

    /** In a folder that others can write to, someone could have put a key of their own there first. */
    private static void requireTrustedOwner(Path file) throws IOException {
        String owner = Files.getOwner(file).getName();
        String self = ProcessHandle.current().info().user().orElse(owner);
        if (!owner.equals(self) && !owner.equals("root")) {
            throw new StartupException(file + " belongs to the user " + owner + ". Start as that user, or remove it");
        }
    }

    private static String checked(String key, String source) {
        return Settings.checkedKey(key.strip(), source);
    }

    @Override
    public String toString() {
        return "The admin key";
    }
}
