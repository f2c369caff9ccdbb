package creditledger.system.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.standardwebhooks.Webhook;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.harness.NodeBuilder;
import creditledger.harness.Receiver;
import creditledger.harness.Receiver.Delivery;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The database's login has a short password, so that it guards the secrets only where nothing else can. */
class SealedSecretsIT {

    private static final String NEW_KEY = "a-new-admin-key-for-this-test";

    private final Queue<Delivery> deliveries = new ConcurrentLinkedQueue<>();

    @AutoClose
    private final Receiver receiver = new Receiver(delivery -> {
        deliveries.add(delivery);
        return 200;
    });

    private Database database;
    private String token;
    private Answer webhook;

    @BeforeEach
    void createADatabase() throws SQLException {
        Database fresh = Database.fresh();
        String name = fresh.column("select current_database()").get(0);
        fresh.execute("create role %1$s login superuser password 'short'".formatted(name));
        database = new Database(fresh.url(), name, "short");
    }

    @Test
    void nodesWithGeneratedAdminKeysShareSecretsThatNoTableShows() throws Exception {
        try (Node first = node().without("LEDGER_ADMIN_KEY").start()) {
            makeSecrets(first.client());
        }
        assertThat(database.column("select signing_secret from ledger.access")).containsOnlyNulls();
        assertThat(String.join("", database.column("select schema_to_xml('ledger', true, true, '')")))
                .contains(webhook.text("id"))
                .doesNotContain("whsec_", "clk_", webhook.text("secret").substring("whsec_".length()));

        try (Node inAnotherFolder = node().without("LEDGER_ADMIN_KEY").start()) {
            assertSecretsWork(inAnotherFolder.client());
        }
    }

    @Test
    void aChangeOfKeysKeepsTheSecretsUnlessTheyAreDiscardedOnPurpose() throws Exception {
        try (Node node = node().start()) {
            makeSecrets(node.client());
        }
        try (Node node = node().env("LEDGER_ADMIN_KEY", NEW_KEY)
                .env("LEDGER_SECRET_KEYS", NEW_KEY + "," + Node.ADMIN_KEY)
                .start()) {
            assertSecretsWork(node.client());
        }

        String refusal;
        try (Node withTheOldKey = node().launch()) {
            assertThat(withTheOldKey.awaitExit()).isEqualTo(1);
            refusal = withTheOldKey.log();
        }
        assertThat(refusal).contains("cannot start", "LEDGER_SECRET_KEYS").doesNotContain(Node.ADMIN_KEY);

        String code = refusal.replaceAll("(?s).*LEDGER_DISCARD_SECRETS=(\\w+).*", "$1");
        try (Node node = node().env("LEDGER_DISCARD_SECRETS", code).start()) {
            node.client().as(token).get("/v1/me").expect(401, "unauthenticated");
            webhook = node.client()
                    .post("/v1/webhooks/" + webhook.text("id") + "/rotate", "{}")
                    .expect(200);
            token = Credentials.token(node.client(), "acme", "read");
            assertSecretsWork(node.restart().client());
        }
    }

    private NodeBuilder node() {
        return Node.named("sealed-secrets").database(database).env("LEDGER_WEBHOOKS_ALLOW_PRIVATE", true);
    }

    private void makeSecrets(Client admin) {
        Client retrying = admin.with("Idempotency-Key", "first");
        token = Credentials.token(admin.as(Credentials.key(retrying, null, "token", "read")), "acme", "read");
        webhook = retrying.post("/v1/webhooks", Json.object("url", receiver.url()))
                .expect(201);
    }

    private void assertSecretsWork(Client admin) throws Exception {
        admin.as(token).get("/v1/me").expect(200);
        deliveries.clear();
        admin.newAccount().grant("pay", 1).expect(201);
        Delivery delivery = await().atMost(Duration.ofMinutes(2)).until(deliveries::peek, Objects::nonNull);
        new Webhook(webhook.text("secret")).verify(delivery.body(), delivery.headers());
    }
}
