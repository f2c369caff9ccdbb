package creditledger.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SandboxExtension.class)
class ScenariosIT {
    @TestFactory
    Stream<DynamicTest> theListThatAllClientsShare(Sandbox sandbox) throws IOException {
        return Pattern.compile("(?m)^= ")
                .splitAsStream(Files.readString(Path.of("../scenarios.txt")))
                .skip(1)
                .map(text -> text.strip().lines().toList())
                .map(lines ->
                        DynamicTest.dynamicTest(lines.get(0), () -> run(sandbox, lines.subList(1, lines.size()))));
    }

    private static void run(Sandbox sandbox, List<String> lines) throws Exception {
        try (Network network = new Network(sandbox.url())) {
            Steps steps = new Steps(sandbox, network);
            steps.take("grant", List.of("pay", "1000"));
            for (String line : lines) {
                List<String> sides = List.of(line.split(" -> "));
                assertThat(outcome(steps, List.of(sides.get(0).split(" ")), sides.size() > 1))
                        .as(line + " in " + lines)
                        .matches(given -> sides.size() == 1 || given.equals(sides.get(1)));
            }
            steps.holds.forEach(Hold::close);
        }
    }

    private static String outcome(Steps steps, List<String> words, boolean mayFail) throws Exception {
        try {
            return steps.take(words.get(0), words.subList(1, words.size()));
        } catch (LedgerException failure) {
            if (!mayFail) {
                throw failure;
            }
            if (failure instanceof LedgerException.HoldEnded ended) {
                return "hold_ended " + ended.end();
            }
            return failure instanceof LedgerException.Refused refused
                    ? refused.code()
                    : Map.of(
                                    LedgerException.Unbilled.class,
                                    "unbilled",
                                    LedgerException.NoAnswer.class,
                                    "no_answer",
                                    LedgerException.ForgedWebhook.class,
                                    "forged")
                            .getOrDefault(failure.getClass(), failure.toString());
        }
    }
}
