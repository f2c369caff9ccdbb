package creditledger.system.faults.regions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.harness.NodeBuilder;
import creditledger.harness.Ports;
import creditledger.harness.Unchecked;
import creditledger.system.faults.rig.Link;
import creditledger.system.faults.rig.Wait;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;

/** One node on a database of its own, which the other cell reaches only over the link. */
public final class Cell implements AutoCloseable {
    static final String LINK_KEY = "test-link-key-" + UUID.randomUUID();

    /** Only {@code eu} has a key of its own. */
    static final String EU_KEY = "test-eu-key-" + UUID.randomUUID();

    final String name;
    final int port = Ports.free();
    final Database database = Database.fresh();
    final Repeater repeater = new Repeater(port);
    final Client client = Client.of("http://127.0.0.1:" + port).as(Node.ADMIN_KEY);
    private final String overTheLink;
    private Node node;

    Cell(String name, Link link) {
        this.name = name;
        this.overTheLink = name + "=http://127.0.0.1:" + link.to(repeater.port());
    }

    /** With the rule of deploy/cells/homes.map, and any further exceptions. */
    Node launch(Cell peer, String moreExceptions) {
        node = settings(peer, moreExceptions)
                .database(database)
                .env("SERVER_PORT", port)
                .launch();
        return node;
    }

    NodeBuilder settings(Cell peer, String moreExceptions) {
        byte[] hash = Unchecked.get(() -> MessageDigest.getInstance("SHA-256").digest(EU_KEY.getBytes(UTF_8)));
        return Node.named("cell-" + name)
                .env("LEDGER_CELL", name)
                .env("LEDGER_CELLS", overTheLink + "," + peer.overTheLink)
                .env("LEDGER_HOMES", "eu,us")
                .env("LEDGER_HOME_EXCEPTIONS", "eu-*=eu,us-*=us,acme=eu," + moreExceptions)
                .env("LEDGER_LINK_KEYS", name.equals("eu") ? EU_KEY + "," + LINK_KEY : LINK_KEY)
                .env("LEDGER_LINK_KEY_HASHES", "eu=" + HexFormat.of().formatHex(hash));
    }

    /** A copy of the database as it is now. The node loses its connections for a moment. */
    Database backUp() {
        String own = nameOf(database);
        String copy = "backup_" + UUID.randomUUID().toString().replace("-", "");
        administer(
                "alter database " + own + " allow_connections false",
                "select pg_terminate_backend(pid) from pg_stat_activity where datname = '" + own + "'",
                "create database " + copy + " template " + own,
                "alter database " + own + " allow_connections true");
        awaitDatabase();
        return named(copy);
    }

    /** Puts the backup in the database's place, under the running node. */
    void restore(Database backup) {
        administer(
                "drop database " + nameOf(database) + " with (force)",
                "alter database " + nameOf(backup) + " rename to " + nameOf(database));
        awaitDatabase();
    }

    private void awaitDatabase() {
        // A pool tests a connection before lending it only once it has been idle for half a second.
        Wait.millis(600);
        Wait.until(
                name + " has its database",
                () -> client.get("/v1/findings?limit=1").status() == 200);
    }

    private void administer(String... statements) {
        for (String statement : statements) {
            Unchecked.get(() -> {
                named("postgres").execute(statement);
                return statement;
            });
        }
    }

    private Database named(String other) {
        return new Database(
                database.url().replace("/" + nameOf(database), "/" + other), database.username(), database.password());
    }

    private static String nameOf(Database database) {
        return database.url().replaceAll("\\?.*", "").replaceAll(".*/", "");
    }

    public Node node() {
        return node;
    }

    void awaitAgreement() {
        Wait.until(
                name + " has agreed on the rule",
                () -> client.get("/v1/accounts/unused/balance").status() != 503);
    }

    /** The kinds of what a reconciliation of the account finds. */
    List<String> findings(String account) {
        return findingsOf(client.post("/v1/reconciliations", Json.object("account", account)));
    }

    /** Waits for a run that has just been started. */
    List<String> findingsOf(Answer started) {
        String run = "/v1/reconciliations/" + started.expect(202).text("id");
        Wait.until(
                "the reconciliation ends",
                () -> !client.read(run).text("status").equals("running"));
        Answer done = client.read(run);
        assertThat(done.text("status")).as("%s", done).isEqualTo("done");
        return done.list("findings").stream()
                .map(finding -> finding.path("kind").stringValue() + ": "
                        + finding.path("detail").stringValue())
                .toList();
    }

    @Override
    public void close() {
        node.close();
        repeater.close();
    }
}
