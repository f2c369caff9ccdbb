package creditledger.system.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Project;
import creditledger.harness.Unchecked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The guides for developers quote code that is compiled and tested elsewhere, and must keep up with it. */
class QuotedCodeIT {
    private final String sources = javaSources();

    @ParameterizedTest
    @ValueSource(strings = {"CONTRIBUTING.md", "docs/testing.md", "docs/java.md", "clients/java/README.md"})
    void everyBlockOfJavaIsInTheSources(String page) {
        String code = withoutSpaces(sources);

        assertThat(Example.blocks(read(Path.of(page)), "java"))
                .isNotEmpty()
                .allMatch(block -> code.contains(withoutSpaces(block)));
    }

    @Test
    void everyTypeThatTheStepsNameExists() {
        List<String> named = Pattern.compile("`([A-Z][a-z]\\w+)[.`]")
                .matcher(read(Path.of("CONTRIBUTING.md")))
                .results()
                .map(match -> match.group(1))
                .toList();

        List<String> declared = Pattern.compile("\\b(?:class|record|interface|enum) (\\w+)")
                .matcher(sources)
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(named).isNotEmpty().isSubsetOf(declared);
    }

    private static String javaSources() {
        return Stream.of(
                        "shared-api",
                        "platform",
                        "command-side",
                        "query-side",
                        "server",
                        "testing",
                        "features",
                        "test-kit",
                        "clients/java")
                .map(module -> Unchecked.get(() -> javaIn(Project.root().resolve(module))))
                .collect(joining());
    }

    private static String javaIn(Path module) throws IOException {
        try (Stream<Path> files = Files.walk(module)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .map(QuotedCodeIT::read)
                    .collect(joining());
        }
    }

    private static String withoutSpaces(String code) {
        return code.replaceAll("\\s", "");
    }

    private static String read(Path file) {
        return Unchecked.get(() -> Files.readString(Project.root().resolve(file)));
    }
}
