package creditledger.system.faults.inject;

import creditledger.system.faults.history.Crowd;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Wait;
import java.util.List;

/** Connections that break at the worst moment, or crawl. */
final class NetworkFaults {
    /** How PostgreSQL says that a procedure, which can only be the append, has ended. */
    private static final String APPEND_DONE = "CALL\0";

    private NetworkFaults() {}

    static void cutAfterCommit(Scene scene) {
        scene.anyCommandNode().toDatabase.cutAtAnswer(APPEND_DONE);
    }

    static void loseAnswer(Scene scene) {
        scene.anyCommandNode().fromClients.cutAtAnswer("HTTP/1.1 20");
    }

    /** The slow node must get its turn on accounts that the other keeps writing. */
    static void slowDown(Scene scene) {
        Member slow = scene.anyCommandNode();
        slow.toDatabase.delay(5 + scene.random().nextInt(20));
        scene.awaitService(slow);
        slow.toDatabase.mend();
    }

    /** The balancer must take the node's accounts, or its reads, to the node that still has the database. */
    static void partition(Scene scene) {
        List<Member> nodes = scene.topology().members();
        Member alone = nodes.get(scene.random().nextInt(nodes.size()));
        alone.toDatabase.sever();
        Wait.until(
                "the node says so",
                () -> alone.client()
                                .anonymous()
                                .get("/actuator/health/database")
                                .status()
                        == 503);
        for (String account : Crowd.SHARED_ACCOUNTS) {
            scene.courier().via(scene.topology().balancer()).send(scene.topUp(account));
            scene.topology().balancer().account(account).balance();
        }
        alone.toDatabase.mend();
        scene.awaitService(alone);
    }
}
