package creditledger.system.reconciliation;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Maintenance;
import creditledger.harness.Node;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A node with an embedded database of its own, which these tests may damage, each in accounts of its own. */
final class Audited {
    static final Node NODE = Node.named("audited").start();
    static final Client CLIENT = NODE.client();
    static final Maintenance MAINTENANCE = new Maintenance(CLIENT);

    private Audited() {}

    static Database database() {
        return Database.describedIn(NODE.dataFolder().resolve("database.properties"));
    }

    /** Four entries, all projected: a grant of 100, a hold of 7, its capture of 5, and a charge of 3. */
    static Account usedAccount() {
        Account account = CLIENT.newAccount();
        account.grant("pay", 100, "expires_at", "2999-01-01T00:00:00Z").expect(201);
        account.authorize("job", 7).expect(201);
        account.capture("job", "amount", 5).expect(200);
        account.charge("call", 3).expect(201);
        account.entries();
        return account;
    }

    /** Adds thousands of charges of 1, named call-0 and up, and waits for their projection. */
    static Account withCharges(Account account, int thousands) {
        account.grant("bulk", thousands * 1_000L).expect(201);
        for (int from = 0; from < thousands * 1_000; from += 1_000) {
            List<JsonNode> items = IntStream.range(from, from + 1_000)
                    .mapToObj(i ->
                            account.item("charges", "call-" + i, Json.object("operation_id", "call-" + i, "amount", 1)))
                    .toList();
            assertThat(CLIENT.batch(items).expect(200).list("results"))
                    .allMatch(result -> result.path("status").intValue() == 201);
        }
        CLIENT.read(account.path("entries?limit=1"));
        return account;
    }

    /** Runs SQL, in which THIS stands for the account's rows, with the store's guard switched off. */
    static void damage(Account account, String sql) throws SQLException {
        database()
                .execute("set session_replication_role = replica; "
                        + sql.replace("THIS", "account = '" + account.id() + "'"));
    }

    /** The projection notices by itself when the very last entry of all is gone, and has its tables rebuilt. */
    static void moveTheFeedOn() {
        usedAccount();
    }

    static Answer check(Account account) {
        return new Maintenance(account.client()).reconcile("account", account.id(), "older_than_seconds", 0);
    }

    static Answer repair(Account account) {
        return new Maintenance(account.client())
                .reconcile("account", account.id(), "older_than_seconds", 0, "repair", true);
    }

    /** Dismisses a run's first finding. */
    static void dismiss(Answer run) {
        CLIENT.post("/v1/findings/" + run.number("findings.0.id") + "/dismiss", "")
                .expect(200);
    }

    /** Each finding as its kind, its operation and its status. */
    static List<String> findings(Answer run) {
        return run.list("findings").stream()
                .map(finding -> String.join(
                        " ",
                        finding.path("kind").stringValue(),
                        finding.path("operation_id").stringValue("-"),
                        finding.path("status").stringValue()))
                .toList();
    }

    static JsonNode lastEntry(Account account) {
        return account.client().read(account.path("entries?limit=1")).at("data.0");
    }

    static void report(Account account, String outcome, String operation, Object... data) {
        JsonNode event = Json.object(
                "specversion",
                "1.0",
                "id",
                UUID.randomUUID().toString(),
                "source",
                "worker",
                "type",
                "usage." + outcome,
                "subject",
                account.id(),
                "data",
                Json.object(data).put("operation_id", operation));
        account.client()
                .with("Content-Type", "application/cloudevents+json")
                .post("/v1/usage-events", event)
                .expect(202);
    }
}
