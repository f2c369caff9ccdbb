package creditledger.benchmark.scenario;

import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.rig.Server;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import creditledger.harness.Sandbox;
import java.time.Duration;
import java.time.Instant;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How long the sandbox takes to start and to let a year pass, and what ten years of allowances cost a command. */
final class SandboxYears implements Scenario {
    private static final int ALLOWANCES = 100;

    @Override
    public void run(Bench bench) {
        bench.stopLedger();
        year("due together on one account", n -> "acme", Duration.ZERO, bench);
        year("due apart on 100 accounts", n -> "acme-" + n, Duration.ofHours(5), bench);
        tenYears(bench);
    }

    /** Each year is a new sandbox's first, as in a test suite, so the JVM has compiled nothing yet. */
    private static void year(String name, IntFunction<String> account, Duration apart, Bench bench) {
        long launched = System.nanoTime();
        try (Server server = Server.sandbox(bench.options())) {
            bench.report().under("sandbox: start to ready", (System.nanoTime() - launched) / 1e9, 10, " s");
            Sandbox sandbox = new Sandbox(server.node());
            Instant now = sandbox.now();
            new Fill(new Rig(server, bench.options())).oneAccount(allowances(account, now, apart));
            long moved = System.nanoTime();
            sandbox.advanceTo(now.plus(Duration.ofDays(366)));
            bench.report()
                    .under("sandbox: a year of 100 allowances, " + name, (System.nanoTime() - moved) / 1e9, 5, " s");
        }
    }

    private static void tenYears(Bench bench) {
        try (Server server = Server.sandbox(bench.options())) {
            Rig rig = Rig.warmedUp(server, bench.options());
            Sandbox sandbox = new Sandbox(server.node());
            Accounts old = Accounts.single("old");
            new Fill(rig).oneAccount(allowances(n -> old.pick(), sandbox.now(), Duration.ZERO));
            sandbox.advance(Duration.ofDays(3_653));

            double newRate = bench.rate("sandbox: new account", rig, Cycle.over(new Fill(rig).account("new", 1)));
            double oldRate = bench.rate("sandbox: 100 allowances, ten years old", rig, Cycle.over(old));
            bench.report().atMost("sandbox: cost with 100 allowances, ten years old", newRate / oldRate, 1.5, "x");
        }
    }

    private static Stream<Command> allowances(IntFunction<String> account, Instant now, Duration apart) {
        return IntStream.range(0, ALLOWANCES)
                .mapToObj(n ->
                        Command.allowance(account.apply(n), "plan-" + n, "month", now.minus(apart.multipliedBy(n))));
    }
}
