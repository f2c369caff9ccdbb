package creditledger.benchmark.scenario;

import creditledger.benchmark.load.Call;
import creditledger.benchmark.load.CallStats;
import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import creditledger.benchmark.work.Requests;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The usual cycle in batches, twice: each hold is settled by a capture, and then by a usage event. */
final class UsageEvents implements Scenario {
    private static final int SIZE = 100;
    private static final int CONNECTIONS = 8;
    private static final int HOLDS = 100_000;
    private static final int PASSES = 2;
    private static final Pattern APPLIED = Pattern.compile("\"status\":\"applied\"");

    /** Only the settling is timed, on as many holds for each. The first pass warms both up. */
    @Override
    public void run(Bench bench) {
        Rig rig = bench.ledger();
        for (int pass = 1; pass <= PASSES; pass++) {
            CallStats commands = settle(
                    bench,
                    "c" + pass,
                    holds -> rig.writes()
                            .inBatches(
                                    SIZE, holds.stream().map(hold -> Command.capture(hold.account(), hold.id(), 5))));
            CallStats events = settle(
                    bench,
                    "u" + pass,
                    holds -> IntStream.range(0, holds.size() / SIZE)
                            .mapToObj(batch -> completions(holds.subList(batch * SIZE, (batch + 1) * SIZE)))
                            .iterator());
            if (pass == PASSES) {
                bench.report().row("usage-events: captures", commands);
                bench.report().row("usage-events: completions", events);
                bench.report()
                        .atLeast(
                                "usage-events: ratio to command batches",
                                events.perSecond() / commands.perSecond(),
                                0.8,
                                "x");
            }
        }
    }

    private record Hold(String account, String id) {}

    private static CallStats settle(Bench bench, String name, Function<List<Hold>, Iterator<Call>> calls) {
        Rig rig = bench.ledger();
        List<Hold> holds = IntStream.range(0, bench.options().scaled(HOLDS))
                .mapToObj(each -> new Hold(bench.accounts().pick(), name + "-" + Cycle.RUN + "-" + each))
                .toList();
        Stream<Command> authorizations = holds.stream().map(hold -> Command.authorize(hold.account(), hold.id(), 7));
        rig.complete(Traffic.closedLoop(rig.writes().inBatches(SIZE, authorizations), CONNECTIONS));
        CallStats stats = rig.complete(Traffic.closedLoop(calls.apply(holds), CONNECTIONS));
        // Usage results name no sequence, so the rig cannot tell when their projection is over.
        rig.complete(rig.flatOut(Stream.of(Command.authorize(bench.accounts().pick(), name + "-" + Cycle.RUN, 1))));
        return stats;
    }

    private static Call completions(List<Hold> holds) {
        String body = holds.stream()
                .map(hold -> "{\"specversion\":\"1.0\",\"type\":\"usage.completed\",\"source\":\"/bench\",\"id\":\""
                        + hold.id() + "\",\"subject\":\"" + hold.account() + "\",\"data\":{\"operation_id\":\""
                        + hold.id() + "\",\"amount\":5}}")
                .collect(Collectors.joining(",", "[", "]"));
        return new Call(
                "batch",
                Requests.post("/v1/usage-events", "application/cloudevents-batch+json", "", body),
                holds.size(),
                answer -> {
                    if (APPLIED.matcher(answer.expect(202).body()).results().count() != holds.size()) {
                        throw new IllegalStateException("Not all were applied: " + answer.body());
                    }
                });
    }
}
