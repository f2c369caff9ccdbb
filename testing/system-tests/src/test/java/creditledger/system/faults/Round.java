package creditledger.system.faults;

import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.system.faults.history.Courier;
import creditledger.system.faults.history.Crowd;
import creditledger.system.faults.history.History;
import creditledger.system.faults.history.Watcher;
import creditledger.system.faults.inject.Fault;
import creditledger.system.faults.inject.Scene;
import creditledger.system.faults.rig.Topology;
import creditledger.system.faults.rig.Wait;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Clients at work while one fault follows another. The seed fixes the faults and the commands, though not their timing. */
record Round(boolean isLong, long seed, String kinds) {
    private static final int SHORT_OPERATIONS = 20_000;

    /** The mass expiry, which comes last, takes it past a million. */
    private static final int LONG_OPERATIONS = 900_000;

    static Round chosen() {
        return new Round(
                Boolean.getBoolean("faults.long"),
                Long.getLong("faults.seed", 1),
                System.getProperty("faults.only", ".*"));
    }

    History play(Topology topology) throws Exception {
        History history = new History();
        List<Client> routes = new ArrayList<>(List.of(topology.balancer()));
        topology.commandNodes.forEach(node -> routes.add(node.client()));
        Courier courier = new Courier(history, routes);
        Random random = new Random(seed);
        List<Fault> faults = Fault.schedule(isLong, random).stream()
                .filter(fault -> fault.name().matches(kinds))
                .toList();
        long share = (isLong ? LONG_OPERATIONS : SHORT_OPERATIONS) / faults.size();
        try (Crowd crowd = new Crowd(courier, new Watcher(history, topology.balancer()), seed)) {
            Scene scene = new Scene(topology, courier, crowd, random);
            for (int i = 0; i < faults.size(); i++) {
                // Half of its share of the batches is still to come when a fault strikes.
                crowd.allow((i + 1) * share);
                crowd.awaitOperations(i * share + share / 2);
                inject(faults.get(i), scene);
            }
        }
        Map<Fault, Long> counts =
                faults.stream().collect(Collectors.groupingBy(fault -> fault, TreeMap::new, Collectors.counting()));
        System.out.println(this + ": " + faults.size() + " faults " + counts + "\n" + history);
        return history;
    }

    private static void inject(Fault fault, Scene scene) throws Exception {
        History history = scene.courier().history();
        System.out.println(Duration.between(history.began, Instant.now()).toSeconds() + " s, " + history.operations()
                + " operations: " + fault);
        fault.inject(scene);
    }

    /** Waits until the last holds have expired and the query tables, on their replica too, have every entry. */
    static void settle(Topology topology) {
        Database ledger = topology.primary().database();
        Wait.until(
                "the last holds expire",
                () -> ledger.number("select count(*) from ledger.wake_up where due_at < now() + interval '1 minute'")
                        == 0);
        Wait.until(
                "the query tables catch up",
                () -> ledger.number("select max(position) from ledger.event")
                        == topology.replica.database().number("select position from projection.progress"));
    }
}
