package creditledger.system.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The runbook's own commands, so that what is tested is what an operator types. */
public final class Runbook {
    private Runbook() {}

    /** The first block in a language after a heading. */
    public static String block(String heading, String language) throws IOException {
        Matcher block = Pattern.compile("# " + heading + "\n.*?```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Project.root().resolve("docs/runbook.md")));
        assertThat(block.find()).as(heading).isTrue();
        return block.group(1);
    }

    /** Runs a section's shell block, and returns its exit status. */
    static int run(String heading, Path folder, Map<String, String> variables)
            throws IOException, InterruptedException {
        ProcessBuilder bash = new ProcessBuilder("bash", "-e", "-c", block(heading, "sh")).directory(folder.toFile());
        // A developer's own PGHOST or PGSERVICE must never point these at a real database.
        bash.environment().keySet().retainAll(Set.of("PATH"));
        bash.environment().putAll(variables);
        Process process = bash.redirectErrorStream(true).start();
        process.getInputStream().transferTo(System.out);
        return process.waitFor();
    }
}
