package creditledger.system.faults.inject;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;

/** Every kind of fault, with how often the short round and the long one inject it. Each undoes itself. */
@SuppressWarnings("ImmutableEnumChecker") // The injections hold no state.
public enum Fault {
    CONNECTION_CUT_AFTER_COMMIT(3, 330, NetworkFaults::cutAfterCommit),
    ANSWER_LOST(3, 280, NetworkFaults::loseAnswer),
    SLOW_DATABASE_LINK(1, 110, NetworkFaults::slowDown),
    NODE_CUT_OFF(1, 20, NetworkFaults::partition),
    FROZEN_IN_MID_APPEND(2, 190, NodeFaults::freezeInMidAppend),
    FROZEN_FOR_LONG(0, 2, NodeFaults::freezeForLong),
    COMMAND_NODE_KILLED(1, 2, NodeFaults::killCommandNode),
    PROJECTING_NODE_KILLED(0, 1, NodeFaults::killProjectingNode),
    PROJECTING_NODE_FROZEN(0, 1, NodeFaults::freezeProjectingNode),
    COMMAND_NODES_RESTARTED(0, 1, NodeFaults::restartCommandNodes),
    QUERY_NODES_RESTARTED(0, 1, NodeFaults::restartQueryNodes),
    ROLLING_UPGRADE(1, 1, NodeFaults::upgrade),
    CLOCKS_AN_HOUR_OFF(1, 4, WrongClocks::inject),
    QUERY_DATABASE_CRASH(1, 2, StoreFaults::crashQueryDatabase),
    REPLICA_STALLED(1, 10, StoreFaults::stallReplica),
    REPLICA_CRASH(1, 2, StoreFaults::crashReplica),
    BROKER_RESTARTED(1, 2, StoreFaults::restartBroker),
    WRITES_REFUSED(1, 20, ClusterFaults::refuseWrites),
    LEADER_KILLED(1, 3, ClusterFaults::killLeader),
    LEADER_FROZEN(1, 3, ClusterFaults::freezeLeader),
    PRIMARY_CRASH(0, 3, ClusterFaults::crashPrimary),
    SYNCHRONOUS_STANDBY_KILLED(0, 3, ClusterFaults::killSynchronousStandby),
    LEADER_CUT_OFF_FROM_ETCD(1, 2, ClusterFaults::cutLeaderOffFromEtcd),
    QUORUM_LOST(1, 2, ClusterFaults::loseQuorum),
    SWITCHOVER(1, 4, ClusterFaults::switchOver),
    OLD_PRIMARY_REVIVED(1, 2, ClusterFaults::reviveOldPrimary),
    FAILOVER_AFTER_UNREPLICATED_COMMIT(1, 1, ClusterFaults::failOverAfterUnreplicatedCommit),
    FAILOVER_WITH_A_STANDBY_AHEAD(1, 1, ClusterFaults::failOverWithAStandbyAhead),
    DISK_FULL(1, 2, ClusterFaults::fillDisk),
    RESTORE(1, 1, Restore::inject),
    MASS_EXPIRY(1, 1, MassExpiry::inject);

    private final int inShortRound;
    private final int inLongRound;
    private final Injection injection;

    private interface Injection {
        void into(FaultContext context) throws Exception;
    }

    Fault(int inShortRound, int inLongRound, Injection injection) {
        this.inShortRound = inShortRound;
        this.inLongRound = inLongRound;
        this.injection = injection;
    }

    /**
     * In a seeded order, with two exceptions. Those that need a small database come in the first tenth, and of them the
     * restore last, because it replaces the disks that can be filled. The one that grows the database most ends the round.
     */
    public static List<Fault> schedule(boolean longRound, Random random) {
        List<Fault> order = new ArrayList<>();
        EnumSet<Fault> early =
                EnumSet.of(FAILOVER_AFTER_UNREPLICATED_COMMIT, FAILOVER_WITH_A_STANDBY_AHEAD, DISK_FULL, RESTORE);
        EnumSet.complementOf(early).stream()
                .filter(fault -> fault != MASS_EXPIRY)
                .forEach(fault -> order.addAll(fault.times(longRound)));
        Collections.shuffle(order, random);
        int place = 0;
        for (Fault fault :
                early.stream().flatMap(each -> each.times(longRound).stream()).toList()) {
            place += 1 + random.nextInt(1 + order.size() / 40);
            order.add(place, fault);
        }
        order.addAll(MASS_EXPIRY.times(longRound));
        return order;
    }

    private List<Fault> times(boolean longRound) {
        return Collections.nCopies(longRound ? inLongRound : inShortRound, this);
    }

    /** Returns once the cluster is whole, and both command nodes serve again. */
    public void inject(FaultContext context) throws Exception {
        injection.into(context);
        context.cluster().awaitHealthy();
        context.topology().commandNodes.forEach(context::awaitService);
    }
}
