package creditledger.system.faults;

import creditledger.harness.Client;
import creditledger.system.faults.history.Command.Kind;
import creditledger.system.faults.history.History;
import creditledger.system.faults.history.ReadingClient;
import creditledger.system.faults.history.RetryingSender;
import creditledger.system.faults.history.Workload;
import creditledger.system.faults.inject.Fault;
import creditledger.system.faults.inject.FaultContext;
import creditledger.system.faults.rig.Topology;
import creditledger.system.faults.rig.Wait;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Clients at work while one fault follows another. The seed fixes the faults and the commands, though not their timing. */
record Round(boolean isLong, long seed, String kinds) {
    private static final int SHORT_OPERATIONS = 20_000;

    private static final int LONG_OPERATIONS = 5_000_000;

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
        RetryingSender sender = new RetryingSender(history, routes);
        Random random = new Random(seed);
        List<Fault> faults = Fault.schedule(isLong, random).stream()
                .filter(fault -> fault.name().matches(kinds))
                .toList();
        long operations = isLong ? LONG_OPERATIONS : SHORT_OPERATIONS;
        long share = operations / faults.size();
        Map<Fault, List<Double>> outages = new TreeMap<>();
        try (Workload workload = new Workload(
                sender, new ReadingClient(history, topology.balancer()), topology.broker, seed, pauseMillis())) {
            FaultContext context = new FaultContext(topology, sender, workload, random, isLong);
            for (int i = 0; i < faults.size(); i++) {
                // Half of its share of the batches is still to come when a fault strikes.
                workload.allow((i + 1) * share);
                workload.awaitOperations(i * share + share / 2);
                int earlier = history.outages().size();
                Fault fault = faults.get(i);
                inject(fault, context);
                history.outages().stream()
                        .skip(earlier)
                        .forEach(outage -> outages.computeIfAbsent(fault, first -> new ArrayList<>())
                                .add(Math.round(outage.toMillis() / 100.0) / 10.0));
            }
            workload.allow(operations);
            workload.awaitOperations(operations);
            // Only the mass expiry extends holds.
            Set<Kind> commands = EnumSet.complementOf(EnumSet.of(Kind.EXTENDED));
            Wait.until(
                    "every kind of command is accepted",
                    () -> history.accepted().keySet().containsAll(commands));
        }
        Map<Fault, Long> counts =
                faults.stream().collect(Collectors.groupingBy(fault -> fault, TreeMap::new, Collectors.counting()));
        System.out.printf(
                "%s: %d faults in %d s %s%n%s%nAccepted: %s%n",
                this,
                faults.size(),
                Duration.between(history.began, Instant.now()).toSeconds(),
                counts,
                history,
                history.accepted());
        outages.forEach(
                (fault, seconds) -> System.out.println("Seconds without writes after " + fault + ": " + seconds));
        return history;
    }

    private static void inject(Fault fault, FaultContext context) throws Exception {
        History history = context.sender().history();
        System.out.println(Duration.between(history.began, Instant.now()).toSeconds() + " s, " + history.operations()
                + " operations: " + fault);
        fault.inject(context);
    }

    /** The time between a client's requests. The short round shares its machine with other tests. */
    private int pauseMillis() {
        return isLong ? 40 : 120;
    }

    /** The promise of 30 seconds is for a machine that does nothing else, as the long round's must. */
    Duration longestOutage() {
        return Duration.ofSeconds(isLong ? 30 : 120);
    }

    /** Waits until the ledger has written all that is due and the query tables, on their replica too, have every entry. */
    static void settle(Topology topology) {
        topology.awaitNothingDue();
        Wait.until(
                "the query tables catch up",
                () -> topology.ledger().number("select max(position) from ledger.event")
                        == topology.tablesOnReplica().number("select position from projection.progress"));
    }
}
