package creditledger.system.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.parser.Parser;

/** A command in a page's {@code console} block, and the output that the page shows for it. */
record Example(String command, String shown) {
    private static final Pattern PROMPT = Pattern.compile("^\\$ ", Pattern.MULTILINE);

    static List<Example> in(String markdown) {
        return blocks(markdown).stream()
                .flatMap(block -> inBlock(block).stream())
                .toList();
    }

    static List<String> blocks(String markdown) {
        return blocks(markdown, "console");
    }

    static List<String> blocks(String markdown, String language) {
        List<String> blocks = new ArrayList<>();
        Parser.builder().build().parse(markdown).accept(new AbstractVisitor() {
            @Override
            public void visit(FencedCodeBlock block) {
                if (language.equals(block.getInfo())) {
                    blocks.add(block.getLiteral());
                }
            }
        });
        return blocks;
    }

    static List<Example> inBlock(String block) {
        assertThat(block).as("a console block").startsWith("$ ");
        return PROMPT.splitAsStream(block).skip(1).map(Example::parse).toList();
    }

    Example edited(UnaryOperator<String> edit) {
        return new Example(edit.apply(command), edit.apply(shown));
    }

    /** A command goes on after a backslash, and on lines that start with bash's second prompt. */
    private static Example parse(String text) {
        Deque<String> lines = new ArrayDeque<>(text.lines().toList());
        String command = lines.remove();
        while (!lines.isEmpty() && (command.endsWith("\\") || lines.element().startsWith("> "))) {
            command += "\n" + lines.remove().replaceFirst("^> ", "");
        }
        return new Example(command, String.join("\n", lines));
    }
}
