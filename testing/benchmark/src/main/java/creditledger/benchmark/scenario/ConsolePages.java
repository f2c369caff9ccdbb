package creditledger.benchmark.scenario;

import creditledger.benchmark.load.CallStats;
import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Accounts;
import creditledger.harness.Account;
import java.util.stream.Stream;

/**
 * The requests behind the console's pages, on an account with 100,000 entries and on one with a million. A browser sends a page's requests
 * together. Here they go one after another and their worst times are added, which can only overstate the wait. Then
 * the search, among 200,000 accounts, for a rare, a common, a one-letter and a missing part of an id.
 */
final class ConsolePages implements Scenario {
    private static final int SHORTER_HISTORY = 100_000;
    private static final int PAGE_MILLIS = 300;
    private static final int SEARCH_MILLIS = 100;
    private static final String SEARCH = "/v1/accounts?limit=25&contains=";

    @Override
    public void run(Bench bench) {
        pagesOf(bench.fill().account("shorter-history", bench.options().scaled(SHORTER_HISTORY)), bench);
        pagesOf(LargeAccounts.withLongHistory(bench), bench);
        FreshReads.time("console: overview", "/v1/overview?hours=720&consistency=eventual", bench);
        search(bench);
    }

    private static void pagesOf(Accounts one, Bench bench) {
        Account account = bench.ledger().server().node().client().account(one.pick());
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
        FreshReads.time("console: search in " + account.id(), "/v1/operations/" + oldest + "/accounts?limit=25", bench);
    }

    /** On data of its own, so that a kept folder's shared ledger stays small. */
    private static void search(Bench bench) {
        int count = bench.options().largeAccounts();
        Rig rig = bench.ledger("search");
        new Fill(rig).ledger(0, new Accounts("cust-northwind-", count, () -> 1));
        if (rig.server()
                        .node()
                        .client()
                        .read(SEARCH + "WIND-" + count)
                        .list("data")
                        .size()
                != 1) {
            throw new IllegalStateException("The search does not find the last account");
        }
        Stream.of("WIND-" + count, "NorthWind", "7", "@acme.com").forEach(part -> {
            String name = "console: accounts that contain " + part;
            CallStats stats = FreshReads.time(name, SEARCH + part, rig, bench);
            bench.report().under(name + ", p95", stats.millis(95), SEARCH_MILLIS, " ms");
        });
    }

    private static void page(String page, Bench bench, Account account, String... requests) {
        String name = page + " page of " + account.id();
        double millis = Stream.of(requests)
                .map(request -> FreshReads.time(
                        "console: " + request.replaceFirst("[?/].*", "") + " of " + name, account.path(request), bench))
                .mapToDouble(stats -> stats.millis(99))
                .sum();
        bench.report().under("console: " + name + ", its requests' p99 added up", millis, PAGE_MILLIS, " ms");
    }
}
