package creditledger.system.faults.history;

import creditledger.harness.Json;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A write as a client sends it. Its key is not used for any other on the account.
 *
 * @param operation the id of the job, grant, allowance or limit that it is about, or else empty
 * @param amount 0 for none
 * @param terms the body's other fields, and a usage event's {@code type}
 */
public record Command(Kind kind, String account, String key, String operation, long amount, Map<String, Object> terms) {
    /** Each but the two kinds of usage is named as its entry's type. */
    public enum Kind {
        GRANTED("grants"),
        RESERVED("reservations"),
        EXTENDED("reservations/%s/extend"),
        CHARGED("charges"),
        CAPTURED("reservations/%s/capture"),
        RELEASED("reservations/%s/release"),
        REFUNDED("refunds"),
        REVOKED("grants/%s/revoke"),
        CHARGED_BACK("grants/%s/chargeback"),
        GRANT_EXTENDED("grants/%s/extend"),
        FROZEN("freeze"),
        UNFROZEN("unfreeze"),
        CREDIT_LIMIT_SET("credit-limit"),
        ALLOWANCE_STARTED("allowances"),
        ALLOWANCE_CHANGED("allowances/%s/change"),
        ALLOWANCE_ENDED("allowances/%s/end"),
        LIMIT_SET("limits/%s"),
        LIMIT_REMOVED("limits/%s/remove"),
        USAGE_OVER_HTTP(""),
        USAGE_OVER_KAFKA("");

        private final String path;

        Kind(String path) {
            this.path = path;
        }
    }

    private static final String SOURCE = "/workers";
    private static final Map<String, Object> FOR_AN_HOUR = Map.of("ttl_seconds", 3_600);
    private static final Map<String, Object> APPROVED = Map.of("approval", approval("ok"));

    public static Command of(Kind kind, String account, String operation, long amount) {
        Map<String, Object> terms = switch (kind) {
            case RESERVED, EXTENDED -> FOR_AN_HOUR;
            case REFUNDED -> APPROVED;
            default -> Map.of();
        };
        return new Command(kind, account, operation + "-" + kind, operation, amount, terms);
    }

    /** A command that is about the account itself, and so needs a key of its own. */
    public static Command onAccount(Kind kind, String account, String key, long amount) {
        return new Command(kind, account, key, "", amount, Map.of());
    }

    /** Its key is the one that the ledger makes of its source and id. */
    public static Command usage(Kind kind, String type, String account, String operation, long amount) {
        return new Command(
                kind, account, SOURCE + " " + operation + "-" + type, operation, amount, Map.of("type", type));
    }

    public Command with(String field, Object value) {
        Map<String, Object> more = new HashMap<>(terms);
        more.put(field, value);
        return new Command(kind, account, key, operation, amount, Map.copyOf(more));
    }

    public Command lasting(int seconds) {
        return with("ttl_seconds", seconds);
    }

    /** The same request from a client that has lost its key. */
    public Command underAnotherKey() {
        return new Command(kind, account, key + "-again", operation, amount, terms);
    }

    public Command approvedAgain() {
        return new Command(kind, account, key + "-twice", operation, amount, Map.of("approval", approval("ok-too")));
    }

    private static Map<String, String> approval(String id) {
        return Map.of("id", id, "approved_by", "support");
    }

    public boolean isUsage() {
        return kind.path.isEmpty();
    }

    /** A field as it is sent, or a missing node. */
    public JsonNode term(String field) {
        return terms.containsKey(field) ? Json.object(field, terms.get(field)).get(field) : MissingNode.getInstance();
    }

    String path() {
        return kind.path.replace("%s", operation);
    }

    ObjectNode body() {
        ObjectNode body = Json.object();
        if (!operation.isEmpty() && !kind.path.contains("%s")) {
            body.put("operation_id", operation);
        }
        if (amount > 0 || kind == Kind.CREDIT_LIMIT_SET) {
            body.put("amount", amount);
        }
        terms.forEach(body::putPOJO);
        return body;
    }

    JsonNode asBatchItem() {
        return Json.object()
                .put("account", account)
                .put("path", path())
                .put("idempotency_key", key)
                .set("body", body());
    }

    JsonNode asCloudEvent() {
        return Json.object()
                .put("specversion", "1.0")
                .put("source", SOURCE)
                .put("id", key.substring(SOURCE.length() + 1))
                .put("type", "usage." + terms.get("type"))
                .put("subject", account)
                .set("data", body().without("type"));
    }
}
