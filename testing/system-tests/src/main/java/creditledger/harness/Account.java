package creditledger.harness;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One account, seen through one client. The named commands use a new idempotency key each time, take further fields
 * as names and values in turn, and return the answer whatever its status.
 */
public record Account(Client client, String id) {
    public String path(String rest) {
        return "/v1/accounts/" + Client.escape(id) + "/" + rest;
    }

    public Answer write(String path, String idempotencyKey, Object body) {
        return client.with("Idempotency-Key", idempotencyKey).post(path(path), body);
    }

    public Answer write(String path, Object body) {
        return write(path, UUID.randomUUID().toString(), body);
    }

    /** A command for {@link Client#batch}. */
    public JsonNode item(String path, String idempotencyKey, Object body) {
        return Json.object("account", id, "path", path, "idempotency_key", idempotencyKey, "body", body);
    }

    public Answer grant(String grant, long amount, @Nullable Object... fields) {
        return open("grants", grant, amount, fields);
    }

    public Answer authorize(String operation, long amount, @Nullable Object... fields) {
        return open("reservations", operation, amount, fields);
    }

    public Answer charge(String operation, long amount, @Nullable Object... fields) {
        return open("charges", operation, amount, fields);
    }

    public Answer capture(String operation, @Nullable Object... fields) {
        return write("reservations/" + Client.escape(operation) + "/capture", Json.object(fields));
    }

    public Answer release(String operation, @Nullable Object... fields) {
        return write("reservations/" + Client.escape(operation) + "/release", Json.object(fields));
    }

    public Answer extend(String operation, @Nullable Object... fields) {
        return write("reservations/" + Client.escape(operation) + "/extend", Json.object(fields));
    }

    public Answer revoke(String grant, @Nullable Object... fields) {
        return write("grants/" + Client.escape(grant) + "/revoke", Json.object(fields));
    }

    public Answer refund(String operation, String approval, @Nullable Object... fields) {
        JsonNode approved = Json.object("id", approval, "approved_by", "support");
        return write(
                "refunds", Json.object(fields).put("operation_id", operation).set("approval", approved));
    }

    public Answer get(String path) {
        return client.get(path(path));
    }

    public Answer balance() {
        return client.read(path("balance"));
    }

    /** The balance as "available/reserved". */
    public String funds() {
        Answer balance = balance();
        return balance.number("available") + "/" + balance.number("reserved");
    }

    /** All entries, oldest first. */
    public List<JsonNode> entries() {
        return client.walk(path("entries?order=asc&limit=1000"));
    }

    private Answer open(String path, String operation, long amount, @Nullable Object... fields) {
        return write(path, Json.object(fields).put("operation_id", operation).put("amount", amount));
    }
}
