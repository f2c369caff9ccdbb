package creditledger.server;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import creditledger.server.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.boot.context.properties.ConfigurationProperties;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SettingsPageTest {
    private static final Path ROOT = Path.of("..");
    private static final String NAME = "(ledger\\.[a-z.-]+)";

    private final String sources = Stream.of(
                    "server",
                    "command-side",
                    "query-side",
                    "platform/event-store",
                    "platform/web-support",
                    "platform/embedded-database",
                    "features/regions",
                    "features/reconciliation",
                    "features/notifications")
            .map(module -> sourcesIn(ROOT.resolve(module).resolve("src/main")))
            .collect(joining());
    private final Set<String> inCode = settingsInCode();
    private final Set<String> listed =
            find("`([A-Z][A-Z_]+)`", read(ROOT.resolve("docs/settings.md"))).collect(toSet());

    @Test
    void thePageListsEverySettingThatTheCodeReads() {
        assertThat(listed).containsAll(inCode);
    }

    /** This also shows that the search below misses no way of reading one. */
    @Test
    void thePageListsNoSettingThatTheCodeIgnores() {
        assertThat(listed)
                .filteredOn(variable -> variable.matches("LEDGER_(?!.*_(USERNAME|PASSWORD)$|.*_HIKARI_).*"))
                .isNotEmpty()
                .isSubsetOf(inCode);
    }

    @Test
    void theSettingsThatRaiseNoWarningAreThoseThatTheCodeReads() {
        assertThat(Settings.KNOWN)
                .filteredOn(name -> !name.matches("LEDGER_QUERY_.*_(USERNAME|PASSWORD)"))
                .containsExactlyInAnyOrderElementsOf(inCode);
    }

    private Set<String> settingsInCode() {
        return Stream.of(
                        find("(?:\\btext|\\blist|\\bbind|Property)\\(\\s*(?:\\w+ = )?\"" + NAME + "\"", sources),
                        find("\\$\\{" + NAME, sources),
                        find("DatabaseAddress\\.of\\(\\s*\\w+, \"" + NAME, sources)
                                .map(prefix -> prefix + ".url"),
                        boundToRecords())
                .flatMap(Function.identity())
                .map(Settings::variable)
                .collect(toSet());
    }

    private static Stream<String> boundToRecords() {
        return new ClassFileImporter()
                .importPackages("creditledger").stream()
                        .filter(type -> type.isAnnotatedWith(ConfigurationProperties.class))
                        .map(JavaClass::reflect)
                        .flatMap(type -> Stream.of(type.getRecordComponents())
                                .map(field -> type.getAnnotation(ConfigurationProperties.class)
                                                .value() + "." + field.getName().replaceAll("([A-Z])", "-$1")));
    }

    private static Stream<String> find(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
    }

    private static String sourcesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().matches(".*\\.(java|yml)"))
                    .map(SettingsPageTest::read)
                    .collect(joining());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
