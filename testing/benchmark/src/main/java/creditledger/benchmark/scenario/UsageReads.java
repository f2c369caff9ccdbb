package creditledger.benchmark.scenario;

import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import creditledger.benchmark.work.Requests;
import creditledger.harness.Client;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Usage, the overview and label filters on long histories. A month of entries cannot be written in minutes, so it is
 * put straight into the query tables, which are all that usage reads. A list of entries needs the store too, so one
 * more account is filled through batches.
 */
final class UsageReads implements Scenario {

    private static final int RARE_ONE_IN = 10_000;
    private static final int CREDITS = Months.CREDITS_PER_OPERATION;
    private static final int SAMPLES = 21;
    private static final List<String> ZONES = List.of("UTC", "Asia/Kathmandu");

    @Override
    public void run(Bench bench) {
        // Never on kept data, whose month would have passed.
        Rig rig = bench.ledger("usage-" + Cycle.RUN);
        try {
            Months.fill(rig.server(), 1, operations(bench), bench.options().accounts());
            String labelled = fillAccount(rig, bench);
            rig.server().vacuum();
            measure(rig.server().node().client(), labelled, bench);
        } finally {
            bench.stopLedger();
        }
    }

    private static void measure(Client client, String labelled, Bench bench) {
        Instant now = Instant.now();
        String month = "usage?consistency=eventual&limit=1000&interval=day&from=%s&to=%s&time_zone="
                .formatted(now.minus(Duration.ofDays(31)), now);
        for (String zone : ZONES) {
            String byMember = Requests.under("team", month + zone + "&group_by=member");
            requireSum(client, byMember, (operations(bench) + 9) / 10 * CREDITS);
            judge("a page by day and member in " + zone, client, byMember, 100, bench);
            judge("all accounts by day in " + zone, client, "/v1/" + month + zone, 1_000, bench);
            judge(
                    "all accounts by day and model in " + zone,
                    client,
                    "/v1/" + month + zone + "&group_by=model",
                    1_000,
                    bench);
        }
        judge(
                "a page by member, all in minutes",
                client,
                Requests.under(labelled, month + "UTC&group_by=member"),
                100,
                bench);
        for (int hours : List.of(24, 720)) {
            judge("overview of " + hours + " hours", client, "/v1/overview?hours=" + hours, 1_000, bench);
        }
        for (String filter :
                List.of("entries?label.model=rare", "entries?label.model=usual", "operations?label.model=rare")) {
            judge(filter, client, Requests.under(labelled, filter), 100, bench);
        }
    }

    private static String fillAccount(Rig rig, Bench bench) {
        Fill fill = new Fill(rig);
        String account = fill.account("labelled", 1).pick();
        fill.oneAccount(IntStream.range(0, bench.options().largeEntries() / 10).mapToObj(n -> charge(account, n)));
        return account;
    }

    private static Command charge(String account, int n) {
        String body = """
                {"operation_id":"o%d","amount":%d,"labels":{"member":"m_%d","model":"%s","request":"r%1$d"}}""".formatted(n, CREDITS, n % 1_000, n % RARE_ONE_IN == 0 ? "rare" : "usual");
        return new Command("charge", account, "charges", "c" + n, body, 201, () -> {});
    }

    private static long operations(Bench bench) {
        return bench.options().largeEntries() / 2;
    }

    private static void requireSum(Client client, String path, long expected) {
        long sum = client.walk(path).stream()
                .mapToLong(row -> row.get("captured").longValue())
                .sum();
        if (sum != expected) {
            throw new IllegalStateException(path + " adds up to " + sum + ", and not to " + expected);
        }
    }

    private static void judge(String name, Client client, String path, int limitMillis, Bench bench) {
        double p95 = Timing.millis(SAMPLES, 95, () -> client.get(path).expect(200));
        bench.report().under("usage: " + name + ", p95", p95, limitMillis, " ms");
    }
}
