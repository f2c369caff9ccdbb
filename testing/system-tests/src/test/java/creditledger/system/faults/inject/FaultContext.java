package creditledger.system.faults.inject;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Client;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Command.Kind;
import creditledger.system.faults.history.ReadingClient;
import creditledger.system.faults.history.RetryingSender;
import creditledger.system.faults.history.Workload;
import creditledger.system.faults.rig.Cluster;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Topology;
import creditledger.system.faults.rig.Wait;
import java.time.Duration;
import java.time.Instant;
import java.util.Random;

/** What a fault has to work with. */
public record FaultContext(Topology topology, RetryingSender sender, Workload workload, Random random, boolean isLong) {
    Cluster cluster() {
        return topology.cluster;
    }

    /** Notes how long it is from the loss of a leader until the balancer takes a write again. */
    void timeOutage(Runnable loss) {
        Instant start = Instant.now();
        loss.run();
        writeThrough(topology.balancer());
        sender.history().outage(Duration.between(start, Instant.now()));
    }

    Member anyCommandNode() {
        return topology.commandNodes.get(random.nextInt(topology.commandNodes.size()));
    }

    String newName(String kind) {
        return kind + "-" + Long.toHexString(random.nextLong());
    }

    /** A command that is always accepted, on an account that the workload is fighting over. */
    Command topUp() {
        return topUp(Workload.SHARED_ACCOUNTS.get(random.nextInt(Workload.SHARED_ACCOUNTS.size())));
    }

    Command topUp(String account) {
        return Command.of(Kind.GRANTED, account, newName("top-up"), 1);
    }

    /** Returns the account that was written. */
    String writeThrough(Client route) {
        Command command = topUp();
        assertThat(sender.via(route).send(command).status()).isEqualTo(201);
        return command.account();
    }

    ReadingClient reader(Member queryNode) {
        return new ReadingClient(sender.history(), queryNode.client());
    }

    /** The node does the work of its role on an entry that is written now. */
    void awaitService(Member node) {
        if (topology.commandNodes.contains(node)) {
            writeThrough(node.client());
        } else {
            reader(node).awaitFresh(writeThrough(topology.balancer()));
        }
    }

    void lastAWhile() {
        Wait.millis(50 + random.nextInt(300));
    }
}
