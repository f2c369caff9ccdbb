package creditledger.system.monitoring;

import creditledger.harness.Answer;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Node;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** A node that logs JSON, on a database that these tests may damage. */
final class Monitored {
    static final Database DATABASE = Database.fresh();
    static final Node NODE = Node.named("monitored")
            .database(DATABASE)
            .env("LEDGER_METRICS_EVERY", "100ms")
            .env("LEDGER_WEBHOOKS_ALLOW_PRIVATE", true)
            .env("LOGGING_STRUCTURED_FORMAT_CONSOLE", "ecs")
            .start();

    private Monitored() {}

    /** Every series by its name and labels, as in {@code ledger_entries_total{type="granted"}}. */
    static Map<String, Double> scrape() {
        return NODE.client()
                .get("/actuator/prometheus")
                .expect(200)
                .body()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .collect(Collectors.toMap(
                        line -> line.substring(0, line.lastIndexOf(' ')),
                        line -> Double.valueOf(line.substring(line.lastIndexOf(' ') + 1))));
    }

    static void awaitMetric(String series, Predicate<Double> wanted) {
        Waiting.eventually().alias(series).until(() -> scrape().get(series), wanted);
    }

    static Answer awaitHealth(String side, int status) {
        return Waiting.eventually()
                .until(() -> NODE.client().get("/actuator/health/" + side), health -> health.status() == status);
    }

    /** The log's JSON lines for one request. */
    static List<JsonNode> logOf(String requestId) {
        return NODE.log()
                .lines()
                .filter(line -> line.startsWith("{") && line.endsWith("}"))
                .map(Json::parse)
                .filter(line -> line.path("request_id").asString().equals(requestId))
                .toList();
    }
}
