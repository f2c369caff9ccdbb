package creditledger.system.faults.inject;

import creditledger.system.faults.history.Workload;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Wait;
import java.util.List;

/** Connections that break at the worst moment, or crawl. */
final class NetworkFaults {
    /** How PostgreSQL says that a procedure, which can only be the append, has ended. */
    private static final String APPEND_DONE = "CALL\0";

    private NetworkFaults() {}

    static void cutAfterCommit(FaultContext context) {
        context.anyCommandNode().toDatabase.cutAtAnswer(APPEND_DONE);
    }

    static void loseAnswer(FaultContext context) {
        context.anyCommandNode().fromClients.cutAtAnswer("HTTP/1.1 20");
    }

    /** The slow node must get its turn on accounts that the other keeps writing. */
    static void slowDown(FaultContext context) {
        Member slow = context.anyCommandNode();
        slow.toDatabase.delay(5 + context.random().nextInt(20));
        context.awaitService(slow);
        slow.toDatabase.mend();
    }

    /** The balancer must take the node's accounts, or its reads, to the node that still has the database. */
    static void partition(FaultContext context) {
        List<Member> nodes = context.topology().members();
        Member alone = nodes.get(context.random().nextInt(nodes.size()));
        alone.toDatabase.sever();
        Wait.until(
                "the node says so",
                () -> alone.client()
                                .anonymous()
                                .get("/actuator/health/database")
                                .status()
                        == 503);
        for (String account : Workload.SHARED_ACCOUNTS) {
            context.sender().via(context.topology().balancer()).send(context.topUp(account));
            context.topology().balancer().account(account).balance();
        }
        alone.toDatabase.mend();
        context.awaitService(alone);
    }
}
