package creditledger.system.faults.inject;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Database;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Command.Kind;
import creditledger.system.faults.history.Courier;
import creditledger.system.faults.history.Reply;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Patroni;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The main database loses its leader, or what the leader needs. Nobody tells Patroni or the nodes what to do about it. */
final class ClusterFaults {
    /** Longer than the leader's key lasts in etcd. */
    private static final int PAST_THE_TTL_MILLIS = 22_000;

    private ClusterFaults() {}

    static void killLeader(Scene scene) {
        Patroni leader = scene.cluster().leader();
        scene.timeOutage(leader::kill);
        leader.start();
    }

    static void freezeLeader(Scene scene) {
        Patroni leader = scene.cluster().leader();
        try {
            scene.timeOutage(() -> leader.signal("STOP"));
        } finally {
            leader.signal("CONT");
        }
        scene.topology().members().forEach(scene::awaitService);
    }

    static void crashPrimary(Scene scene) {
        Patroni leader = scene.cluster().leader();
        scene.timeOutage(leader::crashPostgres);
    }

    static void killSynchronousStandby(Scene scene) {
        Patroni standby = scene.cluster().synchronousStandby();
        standby.kill();
        scene.writeThrough(scene.topology().balancer());
        standby.start();
    }

    static void switchOver(Scene scene) {
        Patroni leader = scene.cluster().leader();
        String command = "patronictl switchover ledger --force --candidate "
                + scene.cluster().synchronousStandby().name;
        var asked = CompletableFuture.runAsync(() -> leader.run(command), task -> new Thread(task).start());
        // Writes go on while patronictl starts, so that time is not counted.
        Wait.until("the leader steps down", () -> asked.isDone() || !leader.is("primary"));
        scene.timeOutage(() -> {});
        asked.join();
    }

    static void cutLeaderOffFromEtcd(Scene scene) {
        Patroni leader = scene.cluster().leader();
        leader.toEtcd.sever();
        writeWithoutEtcd(scene, leader);
        leader.toEtcd.mend();
        awaitEtcd(scene);
    }

    static void loseQuorum(Scene scene) {
        Patroni leader = scene.cluster().leader();
        scene.cluster().etcd.killAllBut(scene.random().nextInt(3));
        writeWithoutEtcd(scene, leader);
        scene.cluster().etcd.start();
        awaitEtcd(scene);
    }

    /** Only the long round has the time to go on until the leader's key has lapsed. */
    private static void writeWithoutEtcd(Scene scene, Patroni leader) {
        Wait.until("the leader asks the others to let it go on", leader::isInFailsafeMode);
        Wait.millis(scene.isLong() ? PAST_THE_TTL_MILLIS : 0);
        scene.topology().commandNodes.forEach(scene::awaitService);
    }

    private static void awaitEtcd(Scene scene) {
        Wait.until("the leader has etcd again", () -> !scene.cluster().leader().isInFailsafeMode());
    }

    /** The old primary comes back without Patroni and takes writes, and then every node has to connect again. */
    static void reviveOldPrimary(Scene scene) throws SQLException {
        Patroni old = scene.cluster().leader();
        scene.timeOutage(old::stop);
        scene.topology().members().forEach(scene::awaitService);
        old.startAlone();
        String entries = "select max(position) from ledger.event";
        long before = old.database().number(entries);
        for (Member node : scene.topology().members()) {
            node.toDatabase.sever();
            node.toDatabase.mend();
        }
        scene.topology().members().forEach(scene::awaitService);
        assertThat(old.database().number(entries)).isEqualTo(before);
        old.stopAlone();
        old.start();
    }

    /** Writes are refused, or Patroni replaces a primary that could not write its log. */
    static void fillDisk(Scene scene) {
        Patroni leader = scene.cluster().leader();
        if (!leader.disk.canBeFilled()) {
            System.out.println("  Left out: only root can mount a disk to fill");
            return;
        }
        leader.disk.fill();
        Courier courier = scene.courier().via(scene.anyCommandNode().client());
        List<Command> refused = Wait.value("a refused write", () -> {
            List<Command> batch = Stream.generate(scene::topUp).limit(50).toList();
            return Optional.of(batch).filter(each -> courier.tryOnce(each).size() < each.size());
        });
        scene.lastAWhile();
        leader.disk.enlarge();
        assertThat(courier.send(refused).values()).allMatch(Reply::accepted);
    }

    /**
     * The primary commits an entry that no standby gets, and shows it once its wait is cancelled. Were the retry answered
     * from it, the failover would lose an acknowledged entry.
     */
    static void failOverAfterUnreplicatedCommit(Scene scene) throws Exception {
        Patroni leader = scene.cluster().leader();
        Database primary = leader.superuser();
        Command command = Command.of(Kind.GRANTED, scene.newName("unreplicated"), "pay", 1);
        Courier courier = scene.courier().via(scene.anyCommandNode().client());
        scene.crowd().whileStill(() -> {
            scene.topology().awaitNothingDue();
            leader.freezeReplication();
            var sent = CompletableFuture.supplyAsync(() -> courier.send(command), task -> new Thread(task).start());
            String waiting = "from pg_stat_activity where wait_event = 'SyncRep' and query like 'call%'";
            // On a busy machine the node may find the standby away first, and then sends no append.
            Callable<Boolean> suspended = () ->
                    courier.routes().get(0).get("/actuator/health/command").status() == 503;
            Wait.until(
                    "a wait is cancelled",
                    () -> primary.number("select count(pg_cancel_backend(pid)) " + waiting) > 0 || suspended.call());
            Wait.until(
                    "the retry is answered or waits",
                    () -> sent.isDone() || primary.number("select count(*) " + waiting) > 0 || suspended.call());
            scene.timeOutage(leader::crashPostgres);
            return sent.join();
        });
    }

    static void refuseWrites(Scene scene) throws SQLException {
        Database primary = scene.cluster().leader().superuser();
        primary.execute("alter system set default_transaction_read_only = on");
        primary.execute("select pg_reload_conf()");
        Courier courier = scene.courier().via(scene.anyCommandNode().client());
        Command refused = Wait.value(
                "a refused write",
                () -> Optional.of(scene.topUp())
                        .filter(command -> courier.tryOnce(List.of(command)).isEmpty()));
        primary.execute("alter system reset default_transaction_read_only");
        primary.execute("select pg_reload_conf()");
        assertThat(courier.send(refused).status()).isEqualTo(201);
    }
}
