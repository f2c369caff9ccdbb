package creditledger.system.access;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Node;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/** An operation of a node's OpenAPI document. */
record Route(String method, String path, String scope) {
    static List<Route> documentedBy(Node node) {
        JsonNode paths =
                node.client().anonymous().get("/v3/api-docs").expect(200).at("paths");
        return paths.propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(operation -> new Route(
                                operation.getKey().toUpperCase(Locale.ROOT),
                                path.getKey(),
                                operation.getValue().get("x-scope").stringValue())))
                .toList();
    }

    String name() {
        return method + " " + path;
    }

    boolean isUnderAnAccount() {
        return path.contains("{account}");
    }

    /** With a body that is not JSON, so that a write that is let in changes nothing. */
    Answer call(Client client, String account) {
        return client.send(
                method,
                path.replace("{account}", account).replaceAll("\\{\\w+}", "none"),
                method.equals("POST") ? "?" : "");
    }
}
