package creditledger.benchmark.scenario;

import creditledger.benchmark.load.CallStats;
import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Options;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Every account's allowance falls due at one instant, beside the planned load. Once they are in memory, and once not. */
final class Renewals implements Scenario {
    private static final int PER_SECOND = 278;
    private static final Duration LONGEST = Duration.ofMinutes(5);

    @Override
    public void run(Bench bench) {
        Rig rig = bench.ledger("renewals");
        Options options = bench.options();
        Duration filling = Duration.ofMillis(10_000L + options.accounts());
        measure("busy accounts", rig, plan(rig, bench.accounts(), filling), bench);

        Accounts idle = new Accounts("idle-" + Cycle.RUN + "-", options.accounts(), () -> 1);
        Plan plan = plan(rig, idle, filling.plusSeconds(60).plus(options.warmUp()));
        rig.server().node().restart();
        rig.run(options.warmUp(), List.of(rig.flatOut(Cycle.over(bench.accounts()))));
        measure("idle accounts after a restart", rig, plan, bench);
    }

    private record Plan(String id, Instant due) {}

    private static Plan plan(Rig rig, Accounts accounts, Duration wait) {
        Instant due = Instant.now().plus(wait).truncatedTo(ChronoUnit.SECONDS);
        String id = "plan-" + due.getEpochSecond();
        new Fill(rig)
                .spread(accounts.all()
                        .map(account -> Command.allowance(account, id, "week", due.minus(Duration.ofDays(7)))));
        return new Plan(id, due);
    }

    private static void measure(String name, Rig rig, Plan plan, Bench bench) {
        if (Instant.now().isAfter(plan.due())) {
            throw new IllegalStateException("The allowances fell due before the ledger was ready for them");
        }
        loadWhile(() -> Instant.now().isBefore(plan.due()), rig, bench);
        CompletableFuture<Instant> recorded = CompletableFuture.supplyAsync(() -> awaitRecorded(plan, rig));
        CallStats load = loadWhile(() -> !recorded.isDone(), rig, bench);

        long renewed = rig.server()
                .number(
                        "select count(*) from reporting.credit_grant where grant_id = ?",
                        "_allowance." + plan.id() + ".2");
        if (renewed != bench.options().accounts()) {
            throw new IllegalStateException("Only " + renewed + " allowances were renewed");
        }
        bench.report().row("renewals: " + name, load);
        bench.report()
                .atMost(
                        "renewals: all recorded, " + name,
                        Duration.between(plan.due(), recorded.join()).toMillis() / 1e3,
                        10,
                        " s");
        bench.report().under("renewals: authorize p95, " + name, load.millis(Command.AUTHORIZE, 95), 100, " ms");
    }

    private static CallStats loadWhile(BooleanSupplier wanted, Rig rig, Bench bench) {
        Stream<Command> commands = Cycle.over(bench.accounts()).takeWhile(next -> wanted.getAsBoolean());
        return rig.run(LONGEST, List.of(Traffic.openLoop(rig.writes().singly(commands), Rig.CONNECTIONS, PER_SECOND)))
                .get(0);
    }

    /** Returns when that was, up to a quarter of a second late. */
    private static Instant awaitRecorded(Plan plan, Rig rig) {
        String due = "select count(*) from (select from ledger.wake_up where due_at <= ?::timestamptz limit 1) due";
        do {
            LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
        } while (rig.server().number(due, plan.due().toString()) > 0
                && Instant.now().isBefore(plan.due().plus(LONGEST)));
        return Instant.now();
    }
}
