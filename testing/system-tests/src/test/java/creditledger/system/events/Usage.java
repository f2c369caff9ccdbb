package creditledger.system.events;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Builds and sends usage events. */
final class Usage {
    static final String PATH = "/v1/usage-events";

    private Usage() {}

    static ObjectNode event(Account account, String id, String outcome, String operation, Object... data) {
        return Json.object("specversion", "1.0", "id", id, "source", "/workers", "type", "usage." + outcome)
                .put("subject", account.id())
                .set("data", Json.object(data).put("operation_id", operation));
    }

    static Answer post(Client client, Object batch) {
        return client.with("Content-Type", "application/cloudevents-batch+json").post(PATH, batch);
    }

    /** The status of each. */
    static List<String> send(Client client, JsonNode... events) {
        return statuses(post(client, events));
    }

    static List<String> statuses(Answer answer) {
        return column(answer.expect(202).list("results"), "status");
    }

    static List<String> column(List<JsonNode> items, String field) {
        return items.stream().map(item -> item.path(field).asString()).toList();
    }

    static ConditionFactory eventually() {
        return Awaitility.await().atMost(Duration.ofMinutes(3)).pollInterval(Duration.ofMillis(50));
    }
}
