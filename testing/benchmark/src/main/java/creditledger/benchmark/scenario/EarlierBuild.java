package creditledger.benchmark.scenario;

import creditledger.benchmark.rig.Measurement;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.rig.Server;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The rate of plain accounts against that of the build that {@code --earlier-jar} names, each on a new ledger. */
final class EarlierBuild implements Scenario {
    private static final List<Baseline> LOADS = List.of(Baseline.SPREAD, Baseline.HOT);

    @Override
    public void run(Bench bench) {
        bench.stopLedger();
        Map<Baseline, Double> earlier = Server.earlier(bench.options())
                .map(server -> rates("earlier", server, bench))
                .orElse(Map.of());
        Map<Baseline, Double> current =
                earlier.isEmpty() ? Map.of() : rates("this", Server.ledger("current", bench.options()), bench);
        for (Baseline load : LOADS) {
            double ratio = current.getOrDefault(load, Double.NaN) / earlier.getOrDefault(load, Double.NaN);
            bench.report().atLeast("earlier-build: rate, " + load.label(), ratio, 1, "x");
        }
    }

    private static Map<Baseline, Double> rates(String build, Server server, Bench bench) {
        try (server) {
            Rig rig = Rig.warmedUp(server, bench.options());
            Map<Baseline, Double> rates = new EnumMap<>(Baseline.class);
            for (Baseline load : LOADS) {
                Measurement run = load.measure(rig, bench.options());
                bench.report().row(build + " build: " + load.label(), run);
                rates.put(load, run.perSecond());
            }
            return rates;
        }
    }
}
