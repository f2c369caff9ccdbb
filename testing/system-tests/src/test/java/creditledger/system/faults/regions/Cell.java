package creditledger.system.faults.regions;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.harness.Ports;
import creditledger.system.faults.rig.Link;
import creditledger.system.faults.rig.Wait;
import java.util.List;
import java.util.UUID;

/** One node on a database of its own, which the other cell reaches only over the link. */
final class Cell implements AutoCloseable {
    static final String LINK_KEY = "test-link-key-" + UUID.randomUUID();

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
        node = Node.named("cell-" + name)
                .database(database)
                .env("SERVER_PORT", port)
                .env("LEDGER_CELL", name)
                .env("LEDGER_CELLS", overTheLink + "," + peer.overTheLink)
                .env("LEDGER_HOMES", "eu,us")
                .env("LEDGER_HOME_EXCEPTIONS", "eu-*=eu,us-*=us,acme=eu," + moreExceptions)
                .env("LEDGER_LINK_KEYS", LINK_KEY)
                .launch();
        return node;
    }

    Node node() {
        return node;
    }

    void awaitAgreement() {
        Wait.until(
                name + " has agreed on the rule",
                () -> client.get("/v1/accounts/unused/balance").status() != 503);
    }

    /** The kinds of what a reconciliation of the account finds. */
    List<String> findings(String account) {
        String run = "/v1/reconciliations/"
                + client.post("/v1/reconciliations", Json.object("account", account))
                        .expect(202)
                        .text("id");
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
