package creditledger.system.faults.inject;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Database;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Courier;
import creditledger.system.faults.history.Watcher;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Topology;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Databases that crash, refuse, fall behind and are replaced. */
final class DatabaseFaults {
    private DatabaseFaults() {}

    static void crash(Scene scene) {
        scene.topology().primary().crash();
        scene.topology().primary().start();
    }

    static void refuseWrites(Scene scene) throws SQLException {
        scene.topology().primary().set("default_transaction_read_only", "on");
        Courier courier = scene.courier().via(scene.anyCommandNode().client());
        Command refused = Wait.value(
                "a refused write",
                () -> Optional.of(scene.topUp())
                        .filter(command -> courier.tryOnce(List.of(command)).isEmpty()));
        scene.topology().primary().set("default_transaction_read_only", "off");
        assertThat(courier.send(refused).status()).isEqualTo(201);
    }

    static void failOver(Scene scene) {
        scene.topology().failOver();
    }

    /**
     * The primary commits an entry that the standby never gets, and shows it after a restart. Were the retry answered
     * from it, the failover would lose an acknowledged entry.
     */
    static void failOverAfterUnreplicatedCommit(Scene scene) throws Exception {
        Topology topology = scene.topology();
        Command command = Command.of(Command.Kind.GRANTED, scene.newName("unreplicated"), "pay", 1);
        Courier courier = scene.courier().via(scene.anyCommandNode().client());
        scene.crowd().whileStill(() -> {
            Wait.until(
                    "no hold is about to expire",
                    () -> topology.primary()
                                    .database()
                                    .number(
                                            "select count(*) from ledger.wake_up where due_at < now() + interval '1 minute'")
                            == 0);
            topology.standby().crash();
            var first = CompletableFuture.supplyAsync(
                    () -> courier.tryOnce(List.of(command)), DatabaseFaults::inBackground);
            awaitCommitThatWaits(topology);
            crash(scene);
            var retry = CompletableFuture.supplyAsync(() -> courier.send(command), DatabaseFaults::inBackground);
            Wait.until("the retry is answered or waits", () -> retry.isDone() || commitWaits(topology));
            topology.failOver();
            first.join();
            return retry.join();
        });
    }

    static void crashQueryDatabase(Scene scene) {
        scene.topology().queries.crash();
        scene.topology().queries.start();
        scene.topology().queryNodes.forEach(scene::awaitService);
    }

    static void crashReplica(Scene scene) {
        scene.topology().replica.crash();
        scene.topology().queryNodes.forEach(scene::awaitService);
        scene.topology().replica.start();
    }

    /** Fresh reads go on. Eventual ones show the past, and the checker holds them to its age. */
    static void stallReplica(Scene scene) throws SQLException {
        Database replica = scene.topology().replica.database();
        replica.execute("select pg_wal_replay_pause()");
        String account = scene.writeThrough(scene.topology().balancer());
        for (Member node : scene.topology().queryNodes) {
            Watcher watcher = scene.watcher(node);
            long fresh = watcher.awaitFresh(account).seen();
            Wait.value(
                    "an old answer",
                    () -> watcher.look(account, Watcher.EVENTUAL).filter(read -> read.seen() < fresh));
        }
        replica.execute("select pg_wal_replay_resume()");
    }

    private static void awaitCommitThatWaits(Topology topology) {
        Wait.until("a commit waits for the standby", () -> commitWaits(topology));
    }

    private static boolean commitWaits(Topology topology) throws SQLException {
        return topology.primary().database().number("""
                select count(*) from pg_stat_activity where wait_event = 'SyncRep' and query like 'call%'""") > 0;
    }

    private static void inBackground(Runnable task) {
        new Thread(task).start();
    }
}
