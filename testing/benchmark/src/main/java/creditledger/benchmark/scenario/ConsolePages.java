package creditledger.benchmark.scenario;

import creditledger.benchmark.rig.Fill;
import creditledger.harness.Account;
import java.util.stream.Stream;

/**
 * The requests behind the console's pages, on an account with a million entries. A browser sends a page's requests
 * together. Here they go one after another and their worst times are added, which can only overstate the wait.
 */
final class ConsolePages implements Scenario {
    private static final int PAGE_MILLIS = 300;

    @Override
    public void run(Bench bench) {
        Account account = bench.ledger()
                .server()
                .node()
                .client()
                .account(LargeAccounts.withLongHistory(bench).pick());
        String oldest = account.get("entries?order=asc&limit=2").expect(200).text("data.1.operation_id");
        page(
                "account",
                bench,
                account,
                "balance",
                "balance-history",
                "spending-order?limit=5",
                "operations?status=held&limit=5",
                "entries?limit=40");
        page("declines", bench, account, "entries?type=declined&limit=40");
        page(
                "operation",
                bench,
                account,
                "balance",
                "operations/" + oldest,
                "grants/" + Fill.FUNDS,
                "entries?limit=25&operation_id=" + oldest);
        FreshReads.time("console: search", "/v1/operations/" + oldest + "/accounts?limit=25", bench);
        FreshReads.time("console: overview", "/v1/overview?hours=720&consistency=eventual", bench);
    }

    private static void page(String name, Bench bench, Account account, String... requests) {
        double millis = Stream.of(requests)
                .map(request -> FreshReads.time(
                        "console: " + request.replaceFirst("[?/].*", "") + " of " + name, account.path(request), bench))
                .mapToDouble(tally -> tally.millis(99))
                .sum();
        bench.report().under("console: " + name + " page, its requests' p99 added up", millis, PAGE_MILLIS, " ms");
    }
}
