package creditledger.system.faults.inject;

import creditledger.system.faults.rig.Member;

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

    static void partition(Scene scene) {
        Member alone = scene.anyCommandNode();
        alone.toDatabase.sever();
        scene.awaitService(scene.topology().partnerOf(alone));
        scene.lastAWhile();
        alone.toDatabase.mend();
    }
}
