package creditledger.benchmark.scenario;

import creditledger.benchmark.load.Call;
import creditledger.benchmark.load.CallStats;
import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Measurement;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Cycle;
import creditledger.benchmark.work.Requests;
import creditledger.harness.Account;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Fresh balance reads beside writes, then each read endpoint by itself on a small and on a large account. */
final class FreshReads implements Scenario {
    private static final int READS_PER_SECOND = 100;
    private static final int READ_CONNECTIONS = 16;
    private static final int SMALL_ACCOUNT = 100;

    @Override
    public void run(Bench bench) {
        beside("steady", Steady.load(bench), bench);
        beside("flat-out", bench.ledger().flatOut(Cycle.over(bench.accounts())), bench);
        time("accounts", "/v1/accounts", bench);
        time("accounts?prefix=t1", "/v1/accounts?prefix=t1", bench);
        endpoints("small", bench.fill().account("small", SMALL_ACCOUNT), bench);
        endpoints("large", LargeAccounts.withLongHistory(bench), bench);
    }

    private static void beside(String name, Traffic writes, Bench bench) {
        Accounts accounts = bench.accounts();
        Iterator<Call> reads = Stream.generate(() -> Requests.read(Requests.under(accounts.pick(), "balance")))
                .iterator();
        Measurement run = bench.ledger().measure(writes, Traffic.openLoop(reads, READ_CONNECTIONS, READS_PER_SECOND));
        CallStats balances = run.stats().get(1);
        bench.report().row("fresh-reads: " + name + " writes", run);
        bench.report().row("fresh-reads: balance beside them", balances);
        bench.report().under("fresh-reads: balance p95 beside " + name + " writes", balances.millis(95), 10, " ms");
    }

    private static void endpoints(String size, Accounts single, Bench bench) {
        Account account = bench.ledger().server().node().client().account(single.pick());
        // The oldest entries are the ones that a scan from the newest would be slowest to find.
        JsonNode early = account.get("entries?order=asc&limit=2").expect(200).at("data.1");
        String operation = early.get("operation_id").stringValue();
        String time = early.get("recorded_at").stringValue();
        Stream.of(
                        "balance",
                        "balance?consistency=eventual",
                        "balance?at={time}",
                        "entries",
                        "entries?order=asc",
                        "entries?type=granted",
                        "entries?operation_id={id}",
                        "entries?to={time}",
                        "operations",
                        "operations?status=released",
                        "operations/{id}",
                        "grants",
                        "grants/" + Fill.FUNDS)
                .forEach(path -> time(
                        size + ": " + path,
                        account.path(path.replace("{id}", operation).replace("{time}", time)),
                        bench));
    }

    static CallStats time(String name, String path, Bench bench) {
        return time(name, path, bench.ledger(), bench);
    }

    static CallStats time(String name, String path, Rig on, Bench bench) {
        Call call = Requests.read(path);
        List<Traffic> reads =
                List.of(Traffic.closedLoop(Stream.generate(() -> call).iterator(), 1));
        Duration each = bench.options().measuring().dividedBy(20);
        on.run(each, reads);
        CallStats stats = on.run(each, reads).get(0);
        bench.report().row(name, stats);
        return stats;
    }
}
