package creditledger.system.faults.inject;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.NextRelease;
import creditledger.harness.Together;
import creditledger.system.faults.rig.HeldLock;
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

    static void killCommandNode(FaultContext context) throws SQLException {
        Member victim = stopInMidAppend(context, member -> member.node().kill());
        for (int i = 0; i < 8; i++) {
            context.writeThrough(context.topology().balancer());
        }
        victim.node().restart();
    }

    static void freezeInMidAppend(FaultContext context) throws SQLException {
        carryOnAndResume(context, stopInMidAppend(context, member -> member.signal("STOP")));
    }

    static void freezeForLong(FaultContext context) throws SQLException {
        Member victim = stopInMidAppend(context, member -> member.signal("STOP"));
        Wait.millis(LONG_FREEZE_MILLIS);
        carryOnAndResume(context, victim);
    }

    static void killProjectingNode(FaultContext context) throws SQLException {
        Member victim = stopInMidProjection(context, member -> member.node().kill());
        context.awaitService(context.topology().partnerOf(victim));
        victim.node().restart();
    }

    static void freezeProjectingNode(FaultContext context) throws SQLException {
        carryOnAndResume(context, stopInMidProjection(context, member -> member.signal("STOP")));
    }

    static void restartCommandNodes(FaultContext context) {
        restartInTurn(context, context.topology().commandNodes);
    }

    static void restartQueryNodes(FaultContext context) {
        restartInTurn(context, context.topology().queryNodes);
    }

    /** One node of each role at a time. The ledger raises its format level when the last has the new jar. */
    static void upgrade(FaultContext context) throws SQLException {
        Topology topology = context.topology();
        Path next = NextRelease.jar();
        String level = "select level from ledger.format";
        long before = topology.ledger().number(level);
        for (int i = 0; i < topology.commandNodes.size(); i++) {
            assertThat(topology.ledger().number(level)).isEqualTo(before);
            List<Member> pair = List.of(topology.commandNodes.get(i), topology.queryNodes.get(i));
            Together.run(pair.size(), which -> {
                drain(context, pair.get(which));
                pair.get(which).startFrom(next);
                return which;
            });
        }
        Wait.until("the format level rises", () -> topology.ledger().number(level) > before);
    }

    private static void restartInTurn(FaultContext context, List<Member> nodes) {
        for (Member member : nodes) {
            drain(context, member);
            member.node().restart();
        }
    }

    /** The node says that it is not ready while it still serves, and ends. */
    private static void drain(FaultContext context, Member member) {
        member.signal("TERM");
        Wait.until(
                member.name + " is not ready",
                () -> member.client().get("/actuator/health/readiness").status() == 503);
        member.client().get("/v1/me").expect(200);
        member.node().awaitExit();
        context.awaitService(context.topology().partnerOf(member));
    }

    private static Member stopInMidAppend(FaultContext context, Consumer<Member> stop) throws SQLException {
        return stopAt(HeldLock.ofAppends(context.topology().ledger()), context.topology().commandNodes, stop);
    }

    private static Member stopInMidProjection(FaultContext context, Consumer<Member> stop) throws SQLException {
        return stopAt(HeldLock.ofProjection(context.topology().tables()), context.topology().queryNodes, stop);
    }

    /** The database goes on with the statement once the node is stopped. */
    private static Member stopAt(HeldLock heldLock, List<Member> nodes, Consumer<Member> stop) throws SQLException {
        try (heldLock) {
            Member victim = heldLock.awaitAny(nodes);
            stop.accept(victim);
            return victim;
        }
    }

    private static void carryOnAndResume(FaultContext context, Member frozen) {
        try {
            Member partner = context.topology().partnerOf(frozen);
            context.awaitService(partner);
            context.awaitService(partner);
        } finally {
            frozen.signal("CONT");
        }
    }
}
