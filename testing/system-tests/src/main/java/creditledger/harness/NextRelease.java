package creditledger.harness;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** A second jar, to test upgrades with: today's with one more migration, and with freezes as entries of a higher level. */
public final class NextRelease {
    public static final int LEVEL = 3;

    /** The executable's own classes come before those of its libraries, so this one replaces the store's. */
    private static final String FORMAT_LEVEL = """
            package creditledger.store;

            public final class FormatLevel {
                public static int highest() {
                    return %1$d;
                }

                static int of(creditledger.api.entry.Entry entry) {
                    return entry.event().type() == creditledger.api.event.EntryType.FROZEN ? %1$d : 1;
                }
            }""".formatted(LEVEL);

    private static @Nullable Path jar;

    private NextRelease() {}

    public static synchronized Path jar() {
        if (jar == null) {
            jar = Unchecked.get(() -> build(Cleanup.temporaryFolder()));
        }
        return jar;
    }

    private static Path build(Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("FormatLevel.java"), FORMAT_LEVEL);
        String api = Project.root().resolve("shared-api/target/classes").toString();
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-nowarn", "-cp", api, source.toString()) != 0) {
            throw new IllegalStateException("The next release's FormatLevel does not compile");
        }
        Path next = Files.copy(Project.jar(), folder.resolve("next.jar"));
        try (FileSystem contents = FileSystems.newFileSystem(next)) {
            Path classes = contents.getPath("BOOT-INF/classes");
            Files.copy(
                    folder.resolve("FormatLevel.class"),
                    Files.createDirectories(classes.resolve("creditledger/store"))
                            .resolve("FormatLevel.class"));
            Files.writeString(
                    Files.createDirectories(classes.resolve("db/ledger")).resolve("V1000__next_release.sql"),
                    "create table ledger.next_release ()");
        }
        return next;
    }
}
