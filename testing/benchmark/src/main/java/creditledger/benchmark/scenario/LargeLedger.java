package creditledger.benchmark.scenario;

import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Measurement;
import creditledger.benchmark.rig.Options;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Cycle;
import java.util.Locale;

/** Skewed load with retries and declines, on a ledger far larger than memory and on a new, small one. */
final class LargeLedger implements Scenario {
    @Override
    public void run(Bench bench) {
        Options options = bench.options();
        double small = rate(bench.ledger("small-" + Cycle.RUN), Accounts.zipf(options.accounts()), bench);

        Rig rig = bench.ledger("large-ledger");
        Accounts accounts = Accounts.zipf(options.largeAccounts());
        new Fill(rig).ledger(options.largeEntries(), accounts);
        bench.report()
                .atLeast("large-ledger: rate, to a small ledger's", rate(rig, accounts, bench) / small, 0.75, "x");
        Size.judge("large-ledger", rig, bench);
    }

    private static double rate(Rig rig, Accounts accounts, Bench bench) {
        String name = String.format(
                Locale.ROOT, "skewed: %,d accounts, %,d entries", accounts.count(), new Fill(rig).entries());
        Measurement run = rig.measure(rig.flatOut(Cycle.withRetriesAndDeclines(accounts)));
        bench.report().row(name, run);
        return run.perSecond();
    }
}
