package creditledger.benchmark.scenario;

import creditledger.benchmark.load.CallStats;
import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.rig.Measurement;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;

/** One tenant sends as fast as it is answered on 1,000 connections, and retries at once, beside quiet ones. */
final class Flood implements Scenario {
    private static final int CONNECTIONS = 1_000;
    private static final int QUIET_PER_SECOND = 100;

    @Override
    public void run(Bench bench) {
        Rig rig = bench.ledger();
        Accounts flooding = bench.fill().account("flood", 1);
        Measurement run = rig.measure(
                Traffic.closedLoop(rig.writes().singly(Cycle.over(flooding)), CONNECTIONS)
                        .retrying(),
                Traffic.openLoop(rig.writes().singly(Cycle.over(bench.accounts())), Rig.CONNECTIONS, QUIET_PER_SECOND));
        CallStats quiet = run.stats().get(1);
        bench.report().row("flood: the tenant", run);
        bench.report().row("flood: the others", quiet);
        bench.report().under("flood: others' authorize p95", quiet.millis(Command.AUTHORIZE, 95), 100, " ms");
        bench.report().under("flood: 429 p95", run.load().refusalMillis(95), 500, " ms");
    }
}
