package creditledger.system.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Runs a reconciliation of every account to its end. */
final class Reconciled {
    private Reconciled() {}

    static List<JsonNode> findingsOf(Client admin) {
        String run = "/v1/reconciliations/"
                + admin.post("/v1/reconciliations", "{}").expect(202).text("id");
        Answer ended = Waiting.eventually()
                .until(() -> admin.read(run), answer -> !answer.text("status").equals("running"));
        assertThat(ended.text("status")).as(ended.body()).isEqualTo("done");
        return ended.list("findings");
    }
}
