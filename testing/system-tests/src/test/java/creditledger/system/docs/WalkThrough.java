package creditledger.system.docs;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Runs the blocks of a page that need more than the shared node, and so have a marker of their own. */
public final class WalkThrough {
    private WalkThrough() {}

    public static void check(String page, String marker, String setUp, UnaryOperator<String> edit)
            throws IOException, InterruptedException {
        List<Example> shown = Example.blocks(Files.readString(Project.root().resolve(page)), marker).stream()
                .flatMap(block -> Example.inBlock(block).stream())
                .map(example -> example.edited(edit))
                .toList();
        assertThat(shown).isNotEmpty();
        Terminal.checkAsGiven(
                Stream.concat(Stream.of(new Example(setUp, "")), shown.stream()).toList());
    }
}
