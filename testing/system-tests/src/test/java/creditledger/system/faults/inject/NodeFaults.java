package creditledger.system.faults.inject;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.NextRelease;
import creditledger.harness.Together;
import creditledger.system.faults.rig.Blockade;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Topology;
import creditledger.system.faults.rig.Wait;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;

/** Nodes that die, freeze and are replaced. */
final class NodeFaults {
    /** Longer than a decision may wait to be appended. */
    private static final int LONG_FREEZE_MILLIS = 5_500;

    private NodeFaults() {}

    static void killCommandNode(Scene scene) throws SQLException {
        Member victim = stopInMidAppend(scene, member -> member.node().kill());
        for (int i = 0; i < 8; i++) {
            scene.writeThrough(scene.topology().balancer());
        }
        victim.node().restart();
    }

    static void freezeInMidAppend(Scene scene) throws SQLException {
        carryOnAndResume(scene, stopInMidAppend(scene, member -> member.signal("STOP")));
    }

    static void freezeForLong(Scene scene) throws SQLException {
        Member victim = stopInMidAppend(scene, member -> member.signal("STOP"));
        Wait.millis(LONG_FREEZE_MILLIS);
        carryOnAndResume(scene, victim);
    }

    static void killProjectingNode(Scene scene) throws SQLException {
        Member victim = stopInMidProjection(scene, member -> member.node().kill());
        scene.awaitService(scene.topology().partnerOf(victim));
        victim.node().restart();
    }

    static void freezeProjectingNode(Scene scene) throws SQLException {
        carryOnAndResume(scene, stopInMidProjection(scene, member -> member.signal("STOP")));
    }

    static void restartCommandNodes(Scene scene) {
        restartInTurn(scene, scene.topology().commandNodes);
    }

    static void restartQueryNodes(Scene scene) {
        restartInTurn(scene, scene.topology().queryNodes);
    }

    /** One node of each role at a time. The ledger raises its format level when the last has the new jar. */
    static void upgrade(Scene scene) throws SQLException {
        Topology topology = scene.topology();
        Path next = NextRelease.jar();
        String level = "select level from ledger.format";
        long before = topology.ledger().number(level);
        for (int i = 0; i < topology.commandNodes.size(); i++) {
            assertThat(topology.ledger().number(level)).isEqualTo(before);
            List<Member> pair = List.of(topology.commandNodes.get(i), topology.queryNodes.get(i));
            Together.run(pair.size(), which -> {
                drain(scene, pair.get(which));
                pair.get(which).startFrom(next);
                return which;
            });
        }
        Wait.until("the format level rises", () -> topology.ledger().number(level) > before);
    }

    private static void restartInTurn(Scene scene, List<Member> nodes) {
        for (Member member : nodes) {
            drain(scene, member);
            member.node().restart();
        }
    }

    /** The node says that it is not ready while it still serves, and ends. */
    private static void drain(Scene scene, Member member) {
        member.signal("TERM");
        Wait.until(
                member.name + " is not ready",
                () -> member.client().get("/actuator/health/readiness").status() == 503);
        member.client().get("/v1/me").expect(200);
        member.node().awaitExit();
        scene.awaitService(scene.topology().partnerOf(member));
    }

    private static Member stopInMidAppend(Scene scene, Consumer<Member> stop) throws SQLException {
        return stopAt(Blockade.ofAppends(scene.topology().ledger()), scene.topology().commandNodes, stop);
    }

    private static Member stopInMidProjection(Scene scene, Consumer<Member> stop) throws SQLException {
        return stopAt(Blockade.ofProjection(scene.topology().tables()), scene.topology().queryNodes, stop);
    }

    /** The database goes on with the statement once the node is stopped. */
    private static Member stopAt(Blockade blockade, List<Member> nodes, Consumer<Member> stop) throws SQLException {
        try (blockade) {
            Member victim = blockade.awaitAny(nodes);
            stop.accept(victim);
            return victim;
        }
    }

    private static void carryOnAndResume(Scene scene, Member frozen) {
        try {
            Member partner = scene.topology().partnerOf(frozen);
            scene.awaitService(partner);
            scene.awaitService(partner);
        } finally {
            frozen.signal("CONT");
        }
    }
}
