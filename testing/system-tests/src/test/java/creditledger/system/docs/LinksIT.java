package creditledger.system.docs;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Project;
import creditledger.harness.Unchecked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinksIT {
    private static final Path DOCS = Project.root().resolve("docs");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    @Test
    void everyLinkLeadsToAFileAndItsHeading() throws IOException {
        List<String> broken = Stream.concat(
                        pages().stream(),
                        Stream.of("README.md", "CHANGELOG.md", "CONTRIBUTING.md")
                                .map(Project.root()::resolve))
                .flatMap(page -> linksIn(page)
                        .filter(link -> !resolves(page, link))
                        .map(link -> page.getFileName() + ": " + link))
                .toList();
        assertThat(broken).isEmpty();
    }

    @Test
    void everyPageIsInTheIndexOfItsFolder() throws IOException {
        assertThat(pages())
                .filteredOn(page -> !page.endsWith("README.md"))
                .isNotEmpty()
                .allSatisfy(page -> assertThat(linksIn(page.resolveSibling("README.md")))
                        .contains(page.getFileName().toString()));
    }

    private static boolean resolves(Path page, String link) {
        List<String> parts = List.of(link.split("#", 2));
        Path target = parts.get(0).isEmpty() ? page : page.resolveSibling(parts.get(0));
        return Files.exists(target)
                && (parts.size() == 1
                        || HEADING.matcher(read(target))
                                .results()
                                .map(heading -> heading.group(1)
                                        .toLowerCase(Locale.ROOT)
                                        .replaceAll("[^\\w\\- ]", "")
                                        .replace(' ', '-'))
                                .anyMatch(parts.get(1)::equals));
    }

    private static Stream<String> linksIn(Path page) {
        return LINK.matcher(read(page)).results().map(link -> link.group(1));
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(DOCS)) {
            return files.filter(file -> file.toString().endsWith(".md")).toList();
        }
    }

    private static String read(Path file) {
        return Unchecked.get(() -> Files.readString(file));
    }
}
