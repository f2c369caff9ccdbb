package creditledger.system.faults.inject;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Database;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Command.Kind;
import creditledger.system.faults.history.Reply;
import creditledger.system.faults.history.RetryingSender;
import creditledger.system.faults.rig.Cluster;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Patroni;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The main database loses its leader, or what the leader needs. Nobody tells the nodes what to do about it, or Patroni whom to promote. */
final class ClusterFaults {
    /** Longer than the leader's key lasts in etcd. */
    private static final int PAST_THE_TTL_MILLIS = 22_000;

    private ClusterFaults() {}

    static void killLeader(FaultContext context) {
        Patroni leader = context.cluster().leader();
        context.timeOutage(leader::kill);
        leader.start();
    }

    static void freezeLeader(FaultContext context) {
        Patroni leader = context.cluster().leader();
        try {
            context.timeOutage(() -> leader.signal("STOP"));
        } finally {
            leader.signal("CONT");
        }
        context.topology().members().forEach(context::awaitService);
    }

    static void crashPrimary(FaultContext context) {
        Patroni leader = context.cluster().leader();
        context.timeOutage(leader::crashPostgres);
    }

    static void killSynchronousStandby(FaultContext context) {
        Patroni standby = context.cluster().synchronousStandby();
        standby.kill();
        context.writeThrough(context.topology().balancer());
        standby.start();
    }

    static void switchOver(FaultContext context) {
        Patroni leader = context.cluster().leader();
        String command = "patronictl switchover ledger --force --candidate "
                + context.cluster().synchronousStandby().name;
        var asked = CompletableFuture.runAsync(() -> leader.run(command), task -> new Thread(task).start());
        // Writes go on while patronictl starts, so that time is not counted.
        Wait.until("the leader steps down", () -> asked.isDone() || !leader.is("primary"));
        context.timeOutage(() -> {});
        asked.join();
    }

    static void cutLeaderOffFromEtcd(FaultContext context) {
        Patroni leader = context.cluster().leader();
        leader.toEtcd.sever();
        writeWithoutEtcd(context, leader);
        leader.toEtcd.mend();
        awaitEtcd(context);
    }

    static void loseQuorum(FaultContext context) {
        Patroni leader = context.cluster().leader();
        context.cluster().etcd.killAllBut(context.random().nextInt(3));
        writeWithoutEtcd(context, leader);
        context.cluster().etcd.start();
        awaitEtcd(context);
    }

    /** Only the long round has the time to go on until the leader's key has lapsed. */
    private static void writeWithoutEtcd(FaultContext context, Patroni leader) {
        Wait.until("the leader asks the others to let it go on", leader::isInFailsafeMode);
        Wait.millis(context.isLong() ? PAST_THE_TTL_MILLIS : 0);
        context.topology().commandNodes.forEach(context::awaitService);
    }

    private static void awaitEtcd(FaultContext context) {
        Wait.until(
                "the leader has etcd again", () -> !context.cluster().leader().isInFailsafeMode());
    }

    /** The old primary comes back without Patroni and takes writes, and then every node has to connect again. */
    static void reviveOldPrimary(FaultContext context) throws SQLException {
        Patroni old = context.cluster().leader();
        context.timeOutage(old::stop);
        context.topology().members().forEach(context::awaitService);
        old.startAlone();
        String entries = "select max(position) from ledger.event";
        long before = old.database().number(entries);
        for (Member node : context.topology().members()) {
            node.toDatabase.sever();
            node.toDatabase.mend();
        }
        context.topology().members().forEach(context::awaitService);
        assertThat(old.database().number(entries)).isEqualTo(before);
        old.stopAlone();
        old.start();
    }

    /** Writes are refused, or Patroni replaces a primary that could not write its log. */
    static void fillDisk(FaultContext context) {
        Patroni leader = context.cluster().leader();
        if (!leader.disk.canBeFilled()) {
            System.out.println("  Left out: only root can mount a disk to fill");
            return;
        }
        leader.disk.fill();
        RetryingSender sender = context.sender().via(context.anyCommandNode().client());
        List<Command> refused = Wait.value("a refused write", () -> {
            List<Command> batch = Stream.generate(context::topUp).limit(50).toList();
            return Optional.of(batch).filter(each -> sender.tryOnce(each).size() < each.size());
        });
        context.lastAWhile();
        leader.disk.enlarge();
        assertThat(sender.send(refused).values()).allMatch(Reply::accepted);
    }

    /**
     * The primary commits an entry that no standby gets, and shows it once its wait is cancelled. Were the retry answered
     * from it, the failover would lose an acknowledged entry.
     */
    static void failOverAfterUnreplicatedCommit(FaultContext context) throws Exception {
        Patroni leader = context.cluster().leader();
        Database primary = leader.superuser();
        Command command = Command.of(Kind.GRANTED, context.newName("unreplicated"), "pay", 1);
        RetryingSender sender = context.sender().via(context.anyCommandNode().client());
        context.workload().whilePaused(() -> {
            context.topology().awaitNothingDue();
            leader.freezeReplication();
            var sent = CompletableFuture.supplyAsync(() -> sender.send(command), task -> new Thread(task).start());
            String waiting = "from pg_stat_activity where wait_event = 'SyncRep' and query like 'call%'";
            // On a busy machine the node may find the standby away first, and then sends no append.
            Callable<Boolean> suspended =
                    () -> sender.routes().get(0).get("/actuator/health/command").status() == 503;
            Wait.until(
                    "a wait is cancelled",
                    () -> primary.number("select count(pg_cancel_backend(pid)) " + waiting) > 0 || suspended.call());
            Wait.until(
                    "the retry is answered or waits",
                    () -> sent.isDone() || primary.number("select count(*) " + waiting) > 0 || suspended.call());
            context.timeOutage(leader::crashPostgres);
            return sent.join();
        });
    }

    /** The standby that is passed over has log that the new leader lacks, and replays it only after the failover. */
    static void failOverWithAStandbyAhead(FaultContext context) throws SQLException {
        Cluster cluster = context.cluster();
        Patroni leader = cluster.leader();
        Patroni ahead = cluster.asynchronousStandby();
        long replay = ahead.freezeReplay();
        leader.freezeReplicationTo(cluster.synchronousStandby());
        String unshared = leader.superuser()
                .column("select pg_logical_emit_message(false, 'unshared', '')")
                .get(0);
        leader.superuser().execute("checkpoint");
        Wait.until("one standby is ahead", () -> ahead.hasReceived(unshared));
        context.timeOutage(leader::crashPostgres);
        ahead.thaw(replay);
        Wait.until("it has replayed that far", () -> ahead.hasReplayed(unshared));
        // A standby that asks for log beyond the leader's end does not shut down until the leader gets there.
        cluster.leader().superuser().execute("select pg_switch_wal()");
        ahead.restart();
    }

    static void refuseWrites(FaultContext context) throws SQLException {
        Database primary = context.cluster().leader().superuser();
        primary.execute("alter system set default_transaction_read_only = on");
        primary.execute("select pg_reload_conf()");
        RetryingSender sender = context.sender().via(context.anyCommandNode().client());
        Command refused = Wait.value(
                "a refused write",
                () -> Optional.of(context.topUp())
                        .filter(command -> sender.tryOnce(List.of(command)).isEmpty()));
        primary.execute("alter system reset default_transaction_read_only");
        primary.execute("select pg_reload_conf()");
        assertThat(sender.send(refused).status()).isEqualTo(201);
    }
}
