package creditledger.benchmark.scenario;

import static java.util.Objects.requireNonNull;

import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Options;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.rig.Server;
import creditledger.benchmark.work.Cycle;
import creditledger.benchmark.work.Requests;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reports on the last month, when the ledger has only that month and when it has nine more before it. */
final class Ageing implements Scenario {
    private static final int MONTHS = 10;
    private static final int SAMPLES = 5;

    @Override
    public void run(Bench bench) {
        bench.stopLedger();
        Map<String, Double> young = measure(1, bench);
        measure(MONTHS, bench).forEach((name, millis) -> {
            double before = requireNonNull(young.get(name));
            bench.report().figure("ageing: " + name + ", on one month", before, " ms");
            bench.report().atMost("ageing: " + name + ", on ten", millis / before, 2, "x");
        });
    }

    private static Map<String, Double> measure(int months, Bench bench) {
        Options options = bench.options();
        try (Server server = Server.ledger("ageing-" + months + "-" + Cycle.RUN, options)) {
            Fill fill = new Fill(new Rig(server, options));
            fill.account("first", 1);
            long operations = options.largeEntries() / 2 / MONTHS;
            Instant from = Instant.now().minus(Duration.ofHours(721));
            Months.fill(server, months, operations, options.accounts());
            server.vacuum();
            Client client = server.node().client();
            String close = "close?from=%s&to=%s".formatted(from, from.plus(Duration.ofMinutes(720 * 60 + 30)));
            requireAbout(operations * Months.CREDITS_PER_OPERATION, client.read("/v1/" + close));
            Map<String, Double> millis = new LinkedHashMap<>();
            millis.put("the close", medianMillis(client, "/v1/" + close));
            millis.put("a large account's close", medianMillis(client, Requests.under("team", close)));
            millis.put("a small account's close", medianMillis(client, Requests.under("m1", close)));
            millis.put("the overview of 30 days", medianMillis(client, "/v1/overview?hours=720"));
            millis.put("the overview of 24 hours", medianMillis(client, "/v1/overview?hours=24"));
            return millis;
        }
    }

    /** The period starts a moment before the last month does. */
    private static void requireAbout(long credits, Answer close) {
        long consumed = close.list("lines").stream()
                .filter(line -> line.get("unit").stringValue().equals("credits"))
                .mapToLong(line -> line.get("consumed").longValue())
                .sum();
        if (consumed < credits || consumed > credits + credits / 100) {
            throw new IllegalStateException("The close has " + consumed + " credits consumed, and not " + credits);
        }
    }

    private static double medianMillis(Client client, String path) {
        return Timing.millis(SAMPLES, 50, () -> client.get(path).expect(200));
    }
}
