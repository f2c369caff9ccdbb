package creditledger.system.reporting;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sends files to {@code /v1/imports}. */
final class Imports {
    private Imports() {}

    static Answer send(Client client, String query, String file) {
        return client.with("Content-Type", "text/csv").post("/v1/imports" + query, file);
    }

    /** As "granted/duplicates/skipped". */
    static String counts(Answer answer) {
        return answer.expect(200).number("granted") + "/" + answer.number("duplicates") + "/"
                + answer.number("skipped");
    }

    static String file(String header, int rows, IntFunction<String> row) {
        return IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }
}
