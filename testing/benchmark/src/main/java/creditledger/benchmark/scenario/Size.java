package creditledger.benchmark.scenario;

import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Rig;
import creditledger.harness.Node;
import java.util.Locale;

/** The event store's size on disk, and the time from launch to ready on it, PostgreSQL's start included. */
final class Size implements Scenario {
    @Override
    public void run(Bench bench) {
        judge("size", bench.ledger(), bench);
    }

    /** Leaves the ledger stopped. */
    static void judge(String name, Rig rig, Bench bench) {
        long entries = new Fill(rig).entries();
        double bytes = rig.server().number("select pg_total_relation_size('ledger.event')");
        String of = String.format(Locale.ROOT, " (%,d entries)", entries);
        bench.report().under(name + ": bytes an entry" + of, bytes / entries, 600, " B");

        Node node = rig.server().node();
        node.stop();
        long launched = System.nanoTime();
        try {
            node.restart();
            bench.report().under(name + ": start to ready" + of, (System.nanoTime() - launched) / 1e9, 10, " s");
        } finally {
            bench.stopLedger();
        }
    }
}
