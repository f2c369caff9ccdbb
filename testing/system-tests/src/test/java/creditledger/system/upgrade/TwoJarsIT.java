package creditledger.system.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Maintenance;
import creditledger.harness.NextRelease;
import creditledger.harness.Node;
import creditledger.harness.NodeBuilder;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Today's jar and the next release's share a database while callers keep spending through both. */
class TwoJarsIT {
    private static final int CALLERS = 4;
    private static final int CREDITS = 1_000_000;

    private final Database database = Database.fresh();
    private final List<Node> nodes = new CopyOnWriteArrayList<>();
    private final ExecutorService callers = Executors.newFixedThreadPool(CALLERS);
    private final AtomicInteger jobs = new AtomicInteger();
    private volatile boolean spending = true;

    @AfterEach
    void stop() {
        callers.shutdownNow();
        nodes.forEach(Node::close);
    }

    @Test
    void aRollingUpgradeWritesNothingNewUntilTheLastOldNodeHasGoneAndThenShutsOldJarsOut() throws Exception {
        Node old = start(node());
        old.client().account("hot").grant("pay", CREDITS).expect(201);
        List<Future<?>> load = Stream.<Future<?>>generate(() -> callers.submit(this::spend))
                .limit(CALLERS)
                .toList();
        Node next = start(node().jar(NextRelease.jar()));
        assertThat(database.column("select to_regclass('ledger.next_release')")).doesNotContainNull();
        freezeIsRefusedAlone(next);

        old.kill();
        awaitReportOf(next);
        assertThat(level()).as("a node that has gone silent still counts").isEqualTo(2);
        Node goingBack = start(node().env("SERVER_PORT", old.port()).env("LEDGER_ROLES", "command"));
        Wait.until("the killed node is replaced", () -> database.number("select count(*) from ledger.node") == 2);
        freezeIsRefusedAlone(next);

        database.execute("insert into ledger.link (peer, format) values ('us', 2)");
        goingBack.stop();
        awaitReportOf(next);
        assertThat(level()).as("a linked cell counts").isEqualTo(2);
        database.execute("update ledger.link set format = " + NextRelease.LEVEL);
        Wait.until("the level rises", () -> level() == NextRelease.LEVEL);
        database.execute("delete from ledger.link");
        next.client().account("cold").write("freeze", "freeze", "{}").expect(200);

        spending = false;
        for (Future<?> caller : load) {
            caller.get();
        }
        assertThat(next.client().account("hot").funds()).isEqualTo((CREDITS - jobs.get()) + "/0");
        assertThat(new Maintenance(next.client()).reconcile().list("findings")).isEmpty();
        Node tooOld = node().launch();
        Node verify = node().arguments("verify").launch();
        assertThat(List.of(tooOld.awaitExit(), verify.awaitExit())).containsExactly(1, 2);
        assertThat(List.of(tooOld.log(), verify.log()))
                .allMatch(log -> log.contains("is at format level 3, and this jar reads only up to 2"));
    }

    @Test
    void theSettingHoldsTheLevelAndANodeThatTheLevelHasPassedExits() throws SQLException {
        Node held = start(
                node().jar(NextRelease.jar()).env("LEDGER_FORMAT_LEVEL", 2).env("LEDGER_ROLES", "command"));
        awaitReportOf(held);
        held.client().account("cold").write("freeze", "{}").expect(503, "unavailable");

        database.execute("update ledger.format set level = 4");

        assertThat(held.awaitExit()).isOne();
        assertThat(held.log()).contains("the database has moved on to format level 4");
    }

    private void freezeIsRefusedAlone(Node next) throws SQLException {
        Account cold = next.client().account("cold");
        String grant = UUID.randomUUID().toString();
        Answer batch = next.client()
                .batch(List.of(
                        cold.item("freeze", "freeze", Json.object()),
                        cold.item("grants", grant, Json.object("operation_id", grant, "amount", 1))));

        assertThat(List.of(batch.number("results.0.status"), batch.number("results.1.status")))
                .containsExactly(503L, 201L);
        assertThat(batch.text("results.0.body.detail")).contains("needs format level 3");
        assertThat(database.number("select count(*) from ledger.event where payload like '%frozen%'"))
                .isZero();
        int sofar = jobs.get();
        Wait.until("callers go on", () -> jobs.get() > sofar + 100);
    }

    private void spend() {
        while (spending) {
            String job = "job-" + jobs.incrementAndGet();
            send("reservations", job, Json.object("operation_id", job, "amount", 1, "ttl_seconds", 3_600))
                    .expect(201);
            send("reservations/" + job + "/capture", job, "{}").expect(200);
            Wait.millis(20);
        }
    }

    /** Tries any node, under one key, until one decides. A 500 is not tried again. */
    private Answer send(String path, String key, Object body) {
        return Wait.value(
                "a node answers",
                () -> Optional.of(nodes.get(ThreadLocalRandom.current().nextInt(nodes.size()))
                                .client()
                                .account("hot")
                                .write(path, key, body))
                        .filter(answer -> answer.status() != 503));
    }

    private NodeBuilder node() {
        return Node.named("two-jars").database(database);
    }

    private Node start(NodeBuilder builder) {
        Node node = builder.start();
        nodes.add(node);
        return node;
    }

    /** Each report is a chance for the level to rise. */
    private void awaitReportOf(Node node) throws SQLException {
        String now = database.column("select clock_timestamp()").get(0);
        Wait.until(
                "the node reports",
                () -> database.number(
                                "select count(*) from ledger.node where name like '%:' || ? and seen_at > ?::timestamptz",
                                node.port(), now)
                        == 1);
    }

    private long level() throws SQLException {
        return database.number("select level from ledger.format");
    }
}
