package creditledger.system.docs;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Cleanup;
import creditledger.harness.Node;
import creditledger.harness.Sandbox;
import creditledger.harness.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Types examples into one bash, as a reader would, in a folder that has the shared node's admin key. */
final class Terminal {
    private static final String END = "\u001e";

    private Terminal() {}

    /** Fails at the first command that fails or does not print what is shown. A page that moves the clock gets the sandbox. */
    static void check(List<Example> asWritten) throws IOException, InterruptedException {
        String account = "acme-" + UUID.randomUUID();
        boolean movesTheClock =
                asWritten.stream().anyMatch(example -> example.command().startsWith("ledger clock"));
        Node node = movesTheClock ? Sandbox.shared().node() : Shared.node();
        List<Example> examples = asWritten.stream()
                .map(example -> example.edited(text -> text.replace("acme", account)
                        .replaceAll("(localhost|127\\.0\\.0\\.1):8080", "127.0.0.1:" + node.port())))
                .toList();
        checkAsGiven(examples);
    }

    static void checkAsGiven(List<Example> examples) throws IOException, InterruptedException {
        String transcript = run(examples);
        String[] parts = transcript.split(END, -1);
        assertThat(parts)
                .withFailMessage("The shell ended early:%n%s", transcript)
                .hasSize(2 * examples.size() + 1);
        for (int i = 0; i < examples.size(); i++) {
            Example example = examples.get(i);
            String printed = parts[2 * i];
            String status = parts[2 * i + 1];
            assertThat(status.equals("0") && Excerpt.matches(example.shown(), printed))
                    .withFailMessage(
                            "$ %s%nis shown with%n%s%nbut ended with status %s and printed%n%s",
                            example.command(), example.shown(), status, printed)
                    .isTrue();
        }
    }

    private static String run(List<Example> examples) throws IOException, InterruptedException {
        Path folder = Cleanup.temporaryFolder();
        Files.writeString(Files.createDirectory(folder.resolve("data")).resolve("admin.key"), Node.ADMIN_KEY);
        String script = examples.stream()
                .map(example -> example.command() + "\nprintf '" + END + "%s" + END + "' $?\n")
                .collect(Collectors.joining());
        Path output = folder.resolve("output");
        ProcessBuilder bash = new ProcessBuilder(
                        "bash",
                        Files.writeString(folder.resolve("page.sh"), script).toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        // No proxy, .curlrc or start-up file of the developer's.
        bash.environment().keySet().retainAll(Set.of("PATH"));
        bash.environment().put("HOME", folder.toString());
        Process process = bash.start();
        try {
            process.getOutputStream().close();
            process.waitFor(3, TimeUnit.MINUTES);
            return Files.readString(output);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
