package creditledger.system.docs;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.harness.Account;
import creditledger.harness.Project;
import creditledger.harness.Shared;
import creditledger.harness.Unchecked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the {@code console} blocks of every page against the jar. A page starts from the README's first block, which
 * sets up the shell, and has the account {@code acme} to itself.
 */
class ExamplesIT {
    private static final Path README = Path.of("README.md");

    /** A node's first list can be slow enough to get a 503, which the examples do not retry. */
    @BeforeAll
    static void warmUp() {
        Account account = Shared.newAccount();
        account.grant("pay-1", 1).expect(201);
        account.entries();
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Project.root().resolve("docs"))) {
            return Stream.concat(
                            Stream.of(README),
                            docs.map(Project.root()::relativize).sorted())
                    .filter(page -> page.toString().endsWith(".md")
                            && !Example.in(read(page)).isEmpty())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aPageShowsWhatItsCommandsPrint(Path page) throws Exception {
        check(read(page));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$ ledger accounts/acme/balance\n{\"available\": 1}",
                "$ ledger accounts/acme/balance\n{\"credits\": 0}",
                "$ ledger accounts/acme/balance\n{\"available\": \"0\"}",
                "$ ledger accounts/acme/balance\n{\"account\": \"other…\"}",
                "$ ledger accounts/acme/balance",
                "$ echo '{\"data\": [1, 2]}'\n{\"data\": [1]}",
                "$ echo '{} {}'\n{}",
                "$ echo one\ntwo",
                "$ false"
            })
    void aWrongExampleFails(String block) {
        assertThatThrownBy(() -> check("```console\n" + block + "\n```")).hasMessageContaining("is shown with");
    }

    private static void check(String page) throws Exception {
        List<Example> setUp = Example.inBlock(Example.blocks(read(README)).get(0));
        Terminal.check(Stream.concat(setUp.stream(), Example.in(page).stream()).toList());
    }

    private static String read(Path page) {
        return Unchecked.get(() -> Files.readString(Project.root().resolve(page)));
    }
}
