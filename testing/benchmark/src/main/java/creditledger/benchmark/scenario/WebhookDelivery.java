package creditledger.benchmark.scenario;

import creditledger.benchmark.load.CallStats;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Command;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Receiver;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;

/** The planned peak, with a webhook on loopback that is sent every entry. The receiver shares the machine. */
final class WebhookDelivery implements Scenario {
    private static final Duration LONGEST_LAG = Duration.ofMinutes(5);

    private volatile long lastDelivery;

    @Override
    public void run(Bench bench) {
        Rig rig = bench.ledger();
        Client client = rig.server().node().client();
        LongAdder delivered = new LongAdder();
        try (Receiver receiver = new Receiver(delivery -> {
            lastDelivery = System.nanoTime();
            delivered.increment();
            return 204;
        })) {
            String id = client.post("/v1/webhooks", Json.object("url", receiver.url()))
                    .expect(201)
                    .text("id");
            try {
                long warmUp = rig.run(bench.options().measuring(), List.of(Steady.load(bench)))
                        .get(0)
                        .operations();
                await(delivered, warmUp);
                measure(bench, delivered);
            } finally {
                client.delete("/v1/webhooks/" + id);
            }
        }
    }

    private void measure(Bench bench, LongAdder delivered) {
        Duration duration = bench.options().measuring();
        delivered.reset();
        long start = System.nanoTime();
        CallStats load =
                bench.ledger().run(duration, List.of(Steady.load(bench))).get(0);
        await(delivered, load.operations());
        double seconds = (lastDelivery - start) / 1e9;
        bench.report().row("webhooks", load);
        bench.report().under("webhooks: last delivery after the load", seconds - duration.toMillis() / 1e3, 2, " s");
        bench.report().under("webhooks: authorize p95", load.millis(Command.AUTHORIZE, 95), 100, " ms");
    }

    private static void await(LongAdder delivered, long entries) {
        Instant limit = Instant.now().plus(LONGEST_LAG);
        while (delivered.sum() < entries) {
            if (Instant.now().isAfter(limit)) {
                throw new IllegalStateException("Only " + delivered + " of " + entries + " entries were delivered");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
    }
}
