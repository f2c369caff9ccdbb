package creditledger.system.faults.inject;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Command.Kind;
import creditledger.system.faults.history.History;
import creditledger.system.faults.history.RetryingSender;
import creditledger.system.faults.rig.Cluster;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Patroni;
import creditledger.system.faults.rig.Topology;
import creditledger.system.faults.rig.Wait;
import creditledger.system.monitoring.Runbook;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The runbook's commands take the main database back in time, while caches, query tables and a feed cursor are ahead of it. */
final class Restore {
    private final FaultContext context;
    private final Topology topology;
    private final String account;
    private final RetryingSender first;
    private final RetryingSender second;

    private Restore(FaultContext context) {
        this.context = context;
        this.topology = context.topology();
        this.account = context.newName("restored");
        this.first = context.sender().via(topology.commandNodes.get(0).client());
        this.second = context.sender().via(topology.commandNodes.get(1).client());
    }

    static void inject(FaultContext context) throws Exception {
        new Restore(context).run();
    }

    private void run() throws Exception {
        History history = context.sender().history();
        topology.cluster.leader().run(Runbook.block("Backing up the cluster", "sh"));
        first.send(Command.of(Kind.GRANTED, account, "kept", 10));
        // pgBackRest wants a backup that ended in an earlier second than the target.
        Wait.millis(1_000);
        Point kept = context.workload()
                .whilePaused(() -> new Point(
                        history.operations(),
                        topology.ledger().column("select now()").get(0)));
        String cursor = runAhead();
        context.workload().whilePaused(() -> {
            restoreTo(kept.time());
            history.forgetAfter(kept.operations());
            return kept;
        });
        requireNothingBuiltOnWhatWasLost(cursor);
    }

    private record Point(long operations, String time) {}

    private void restoreTo(String time) throws IOException, SQLException {
        Cluster cluster = topology.cluster;
        Patroni leader = cluster.leader();
        List<Patroni> others = cluster.allBut(leader);
        others.forEach(Patroni::stop);
        leader.stop();
        cluster.members.forEach(member -> member.disk.replace());
        Instant start = Instant.now();
        leader.startBy("TIME='" + time + "'\n" + Runbook.block("Restoring the cluster to a point in time", "sh"));
        Database restored = cluster.leader().database();
        others.forEach(Patroni::start);
        cluster.awaitHealthy();
        System.out.printf(
                "  %s restored to three members in %d s%n",
                restored.column("select pg_size_pretty(pg_database_size('ledger'))")
                        .get(0),
                Duration.between(start, Instant.now()).toSeconds());
    }

    /** Returns a cursor of the feed that is past the backup. */
    private String runAhead() {
        first.send(Command.of(Kind.GRANTED, account, "lost", 1_000));
        context.workload().awaitOperations(context.sender().history().operations() + 50);
        topology.queryNodes.forEach(node -> context.reader(node).awaitFresh(account));
        String cursor = "";
        for (boolean passed = false; !passed; ) {
            Answer page = topology.balancer().read("/v1/events?limit=1000" + cursor);
            cursor = "&cursor=" + Client.escape(page.text("next_cursor"));
            passed = page.body().contains("\"operation_id\":\"lost\"");
        }
        return cursor;
    }

    /** The account's second entry is written anew, so only its hash tells the first node's cache from the truth. */
    private void requireNothingBuiltOnWhatWasLost(String cursor) {
        assertThat(second.send(Command.of(Kind.CHARGED, account, "small", 1)).sequence())
                .isEqualTo(2);
        assertThat(first.send(Command.of(Kind.CHARGED, account, "large", 500)).status())
                .isEqualTo(402);
        for (Member node : topology.queryNodes) {
            assertThat(node.client().read("/v1/accounts/" + account + "/grants").list("data"))
                    .map(grant -> grant.get("grant_id").stringValue())
                    .containsExactly("kept");
            Wait.value(
                            "the feed answers",
                            () -> Optional.of(node.client().get("/v1/events?limit=1" + cursor))
                                    .filter(answer -> answer.status() != 503))
                    .expect(410, "cursor_diverged");
        }
    }
}
