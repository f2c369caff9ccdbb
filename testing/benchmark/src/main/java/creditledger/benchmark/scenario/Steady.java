package creditledger.benchmark.scenario;

import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.rig.Measurement;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;

/** The planned peak of ten million operations an hour, open loop. */
final class Steady implements Scenario {
    private static final int PER_SECOND = 2778;

    static Traffic load(Bench bench) {
        return Traffic.openLoop(
                bench.ledger().writes().singly(Cycle.over(bench.accounts())),
                Rig.CONNECTIONS,
                bench.options().scaled(PER_SECOND));
    }

    @Override
    public void run(Bench bench) {
        Measurement run = bench.ledger().measure(bench.options().measuring().multipliedBy(3), load(bench));
        bench.report().row("steady", run);
        bench.report().under("steady: authorize p95", run.load().millis(Command.AUTHORIZE, 95), 100, " ms");
    }
}
