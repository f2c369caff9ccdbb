package creditledger.benchmark.scenario;

import creditledger.benchmark.rig.Measurement;
import creditledger.benchmark.rig.Options;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Cycle;

/** The loads that both the ledger and the yardstick can run. */
public enum Baseline {
    SPREAD("spread"),
    HOT("hot"),
    SLOW_DISK("slow-disk");

    private static final int SLOW_FLUSH_MICROS = 1000;

    private final String label;

    Baseline(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    Measurement measure(Rig rig, Options options) {
        Accounts accounts = Accounts.uniform(this == SPREAD ? options.accounts() : 1);
        rig.server().flushDelay(this == SLOW_DISK ? SLOW_FLUSH_MICROS : 0);
        try {
            return rig.measure(rig.flatOut(Cycle.over(accounts)));
        } finally {
            rig.server().flushDelay(0);
        }
    }
}
