package creditledger.benchmark.rig;

import creditledger.benchmark.load.CallStats;
import creditledger.benchmark.load.LoadGenerator;
import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import creditledger.benchmark.work.LagProbe;
import creditledger.benchmark.work.Writes;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Puts load on one server. Any unexpected answer is an {@link IllegalStateException}, so it yields no figures. */
public final class Rig {
    public static final int CONNECTIONS = 64;

    private static final Duration ANSWER_PATIENCE = Duration.ofSeconds(60);
    private static final Duration LONGEST_STEP = Duration.ofHours(2);
    private static final Duration LONGEST_LAG = Duration.ofMinutes(30);

    private final Server server;
    private final Options options;
    private final LoadGenerator generator;
    private final LagProbe probe = new LagProbe(System::nanoTime);
    private final Writes writes = new Writes(probe);

    /** A rig for a server that is to stay cold. */
    public Rig(Server server, Options options) {
        this.server = server;
        this.options = options;
        this.generator = new LoadGenerator(server.node().port(), ANSWER_PATIENCE);
    }

    /** Funds the usual accounts and runs the usual load until the JVM has compiled it. */
    public static Rig warmedUp(Server server, Options options) {
        Rig rig = new Rig(server, options);
        Accounts accounts = Accounts.uniform(options.accounts());
        rig.complete(rig.flatOut(Fill.funding(accounts)));
        rig.run(options.warmUp(), List.of(rig.flatOut(Cycle.over(accounts))));
        return rig;
    }

    public Server server() {
        return server;
    }

    public Writes writes() {
        return writes;
    }

    /** Single requests on 64 connections, closed loop. */
    public Traffic flatOut(Stream<Command> commands) {
        return Traffic.closedLoop(writes.singly(commands), CONNECTIONS);
    }

    public Measurement measure(Traffic... traffic) {
        return measure(options.measuring(), traffic);
    }

    /** Lets the server settle under the traffic, then measures. The first traffic is the load. */
    public Measurement measure(Duration duration, Traffic... traffic) {
        run(options.settling(), List.of(traffic));
        Cpu before = server.cpu();
        probe.reset();
        List<CallStats> stats = run(duration, List.of(traffic));
        Cpu cpu = server.cpu().perOperationSince(before, stats.get(0).operations());
        Memory memory = Memory.of(server.node().pid(), options.jdk());
        return projects()
                ? new Measurement(stats, probe.worstMillis(), probe.lastMillis(), cpu, memory)
                : new Measurement(stats, Double.NaN, Double.NaN, cpu, memory);
    }

    /** Single requests flat out, with no settling before and no pause between the steps. */
    public List<CallStats> inSteps(int steps, Duration each, Stream<Command> commands) {
        List<Traffic> load = List.of(flatOut(commands));
        return Stream.generate(() -> checked(each, load).get(0)).limit(steps).toList();
    }

    /** Sends calls that run out, and waits for the projection. */
    public CallStats complete(Traffic traffic) {
        CallStats stats = run(LONGEST_STEP, List.of(traffic)).get(0);
        if (traffic.calls().hasNext()) {
            throw new IllegalStateException("Not done after " + LONGEST_STEP);
        }
        return stats;
    }

    /** Sends the traffic for that long, and waits for the projection. */
    public List<CallStats> run(Duration duration, List<Traffic> traffic) {
        if (!projects()) {
            return checked(duration, traffic);
        }
        List<CallStats> stats = checked(
                duration,
                Stream.concat(traffic.stream(), Stream.of(probe.reads())).toList());
        checked(LONGEST_LAG, List.of(probe.lastReads()));
        if (probe.hasNext()) {
            throw new IllegalStateException("The projection had not caught up after " + LONGEST_LAG);
        }
        return stats.subList(0, traffic.size());
    }

    private boolean projects() {
        return server.isLedger()
                && options.environment.getOrDefault("LEDGER_ROLES", "query").contains("query");
    }

    private List<CallStats> checked(Duration duration, List<Traffic> traffic) {
        List<CallStats> stats = generator.run(duration, traffic);
        stats.forEach(each -> each.fault().ifPresent(fault -> {
            throw new IllegalStateException(fault);
        }));
        return stats;
    }
}
