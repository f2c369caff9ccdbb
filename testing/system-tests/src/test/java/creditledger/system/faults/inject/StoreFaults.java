package creditledger.system.faults.inject;

import creditledger.harness.Database;
import creditledger.system.faults.history.ReadingClient;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;

/** The query database, its replica and the broker crash or fall behind. */
final class StoreFaults {
    private StoreFaults() {}

    static void crashQueryDatabase(FaultContext context) {
        context.topology().queries.crash();
        context.topology().queries.start();
        context.topology().queryNodes.forEach(context::awaitService);
    }

    static void crashReplica(FaultContext context) {
        context.topology().replica.crash();
        context.topology().queryNodes.forEach(context::awaitService);
        context.topology().replica.start();
    }

    /** Fresh reads go on. Eventual ones show the past, and the checker holds them to its age. */
    static void stallReplica(FaultContext context) throws SQLException {
        Database replica = context.topology().replica.database();
        replica.execute("select pg_wal_replay_pause()");
        String account = context.writeThrough(context.topology().balancer());
        for (Member node : context.topology().queryNodes) {
            ReadingClient reader = context.reader(node);
            long fresh = reader.awaitFresh(account).seen();
            Wait.value(
                    "an old answer",
                    () -> reader.look(account, ReadingClient.EVENTUAL).filter(read -> read.seen() < fresh));
        }
        replica.execute("select pg_wal_replay_resume()");
    }

    /** The workload's worker sends on meanwhile, and the checker looks for all that the broker acknowledged. */
    static void restartBroker(FaultContext context) {
        context.topology().broker.kill();
        context.writeThrough(context.topology().balancer());
        context.topology().broker.start();
        context.workload().awaitKafka();
    }
}
