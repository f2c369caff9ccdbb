package creditledger.system.faults.inject;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;

/** Every kind of fault, with how often the short round and the long one inject it. Each undoes itself. */
@SuppressWarnings("ImmutableEnumChecker") // The injections hold no state.
public enum Fault {
    CONNECTION_CUT_AFTER_COMMIT(3, 62, NetworkFaults::cutAfterCommit),
    ANSWER_LOST(3, 50, NetworkFaults::loseAnswer),
    SLOW_DATABASE_LINK(2, 20, NetworkFaults::slowDown),
    NODE_CUT_OFF(1, 8, NetworkFaults::partition),
    FROZEN_IN_MID_APPEND(2, 36, NodeFaults::freezeInMidAppend),
    FROZEN_FOR_LONG(0, 1, NodeFaults::freezeForLong),
    COMMAND_NODE_KILLED(1, 1, NodeFaults::killCommandNode),
    PROJECTING_NODE_KILLED(0, 1, NodeFaults::killProjectingNode),
    PROJECTING_NODE_FROZEN(1, 1, NodeFaults::freezeProjectingNode),
    COMMAND_NODES_RESTARTED(1, 1, NodeFaults::restartCommandNodes),
    QUERY_NODES_RESTARTED(0, 1, NodeFaults::restartQueryNodes),
    CLOCKS_AN_HOUR_OFF(1, 2, WrongClocks::inject),
    WRITES_REFUSED(1, 8, DatabaseFaults::refuseWrites),
    DATABASE_CRASH(1, 3, DatabaseFaults::crash),
    QUERY_DATABASE_CRASH(1, 1, DatabaseFaults::crashQueryDatabase),
    REPLICA_STALLED(1, 3, DatabaseFaults::stallReplica),
    REPLICA_CRASH(1, 1, DatabaseFaults::crashReplica),
    FAILOVER(1, 2, DatabaseFaults::failOver),
    FAILOVER_AFTER_UNREPLICATED_COMMIT(1, 1, DatabaseFaults::failOverAfterUnreplicatedCommit),
    RESTORE(1, 1, Restore::inject),
    MASS_EXPIRY(1, 1, MassExpiry::inject);

    private final int inShortRound;
    private final int inLongRound;
    private final Injection injection;

    private interface Injection {
        void into(Scene scene) throws Exception;
    }

    Fault(int inShortRound, int inLongRound, Injection injection) {
        this.inShortRound = inShortRound;
        this.inLongRound = inLongRound;
        this.injection = injection;
    }

    /** In a seeded order. Those that copy or refill a database come in the first third, and the one that grows it most, last. */
    public static List<Fault> schedule(boolean longRound, Random random) {
        List<Fault> order = new ArrayList<>();
        List<Fault> copying = new ArrayList<>();
        for (Fault fault : EnumSet.complementOf(EnumSet.of(MASS_EXPIRY))) {
            boolean copies = fault == FAILOVER || fault == FAILOVER_AFTER_UNREPLICATED_COMMIT || fault == RESTORE;
            (copies ? copying : order).addAll(fault.times(longRound));
        }
        Collections.shuffle(order, random);
        copying.forEach(fault -> order.add(random.nextInt(order.size() / (fault == RESTORE ? 10 : 3)), fault));
        order.addAll(MASS_EXPIRY.times(longRound));
        return order;
    }

    private List<Fault> times(boolean longRound) {
        return Collections.nCopies(longRound ? inLongRound : inShortRound, this);
    }

    /** Returns once both command nodes serve again. */
    public void inject(Scene scene) throws Exception {
        injection.into(scene);
        scene.topology().commandNodes.forEach(scene::awaitService);
    }
}
