package creditledger.benchmark.scenario;

import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A command's cost on accounts that are large in four ways, as a ratio to its cost on a new account. */
final class LargeAccounts implements Scenario {
    private static final int ENTRIES = 1_000_000;
    /** The limit is 100,000, and the load needs room for its own. */
    private static final int OPEN_HOLDS = 99_800;

    private static final int GRANTS = 10_000;
    private static final int PARTIAL_CAPTURES = 10_000;

    static Accounts withLongHistory(Bench bench) {
        return bench.fill().account("history", bench.options().scaled(ENTRIES));
    }

    @Override
    public void run(Bench bench) {
        // All are filled first, so that every measurement meets tables of about the same size.
        Map<String, Stream<Command>> loads = new LinkedHashMap<>();
        loads.put("long history", Cycle.over(withLongHistory(bench)));
        loads.put("many open holds", Cycle.over(withOpenHolds(bench)));
        loads.put("many grants", Cycle.over(withGrants(bench)));
        loads.put("many partial captures", laterPartialCaptures(bench));
        double newRate = rate("new account", Cycle.over(newAccount("new", bench)), bench);
        loads.forEach((name, load) ->
                bench.report().atMost("large-accounts: cost with " + name, newRate / rate(name, load, bench), 2, "x"));
    }

    private static double rate(String name, Stream<Command> load, Bench bench) {
        return bench.rate("large-accounts: " + name, bench.ledger(), load);
    }

    private static Accounts withOpenHolds(Bench bench) {
        Accounts single = newAccount("holds", bench);
        bench.fill()
                .oneAccount(LongStream.range(0, bench.options().scaled(OPEN_HOLDS))
                        .mapToObj(n -> Command.holdForAWeek(single.pick(), "hold-" + n, 7)));
        return single;
    }

    private static Accounts withGrants(Bench bench) {
        Accounts single = newAccount("grants", bench);
        bench.fill()
                .oneAccount(LongStream.range(1, bench.options().scaled(GRANTS))
                        .mapToObj(n -> Command.grant(single.pick(), "grant-" + n)));
        return single;
    }

    /** The 10,000th partial capture of one hold, and those after it. */
    private static Stream<Command> laterPartialCaptures(Bench bench) {
        String account = newAccount("parts", bench).pick();
        int first = bench.options().scaled(PARTIAL_CAPTURES);
        bench.fill()
                .oneAccount(Stream.concat(
                        Stream.of(Command.holdForAWeek(account, "stream", 1_000_000_000)),
                        LongStream.range(1, first).mapToObj(n -> Command.capturePart(account, "stream", n))));
        return LongStream.iterate(first, n -> n + 1).mapToObj(n -> Command.capturePart(account, "stream", n));
    }

    private static Accounts newAccount(String name, Bench bench) {
        return bench.fill().account(name + "-" + Cycle.RUN, 1);
    }
}
