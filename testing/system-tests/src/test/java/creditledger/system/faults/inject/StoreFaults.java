package creditledger.system.faults.inject;

import creditledger.harness.Database;
import creditledger.system.faults.history.Watcher;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;

/** The query database, its replica and the broker crash or fall behind. */
final class StoreFaults {
    private StoreFaults() {}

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

    /** The crowd's worker sends on meanwhile, and the checker looks for all that the broker acknowledged. */
    static void restartBroker(Scene scene) {
        scene.topology().broker.kill();
        scene.writeThrough(scene.topology().balancer());
        scene.topology().broker.start();
        scene.crowd().awaitKafka();
    }
}
