package creditledger.benchmark.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.rig.Server;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.DocumentedQueries;
import creditledger.harness.Node;
import creditledger.harness.Unchecked;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The documented queries, the close, an export and an import, on a ledger with a history. */
final class Reporting implements Scenario {
    private static final int SAMPLES = 41;
    private static final String EVER = "?from=2000-01-01T00:00:00Z&to=2100-01-01T00:00:00Z&provisional=true";
    private static final String PRICED = """
            {"operation_id":"priced","amount":30000,"priority":1,"price":{"amount":9999,"currency":"USD"}}""";
    private static final String CHARGE = """
            {"operation_id":"job-1","amount":7}""";
    private static final String REFUND = """
            {"operation_id":"job-1","approval":{"id":"ticket-1","approved_by":"support"}}""";

    @Override
    public void run(Bench bench) {
        // On data of its own, because the shared ledger's history may have been spent from grants with no price.
        Rig rig = bench.ledger("reporting");
        Fill fill = new Fill(rig);
        fill(fill, bench);
        Server server = rig.server();
        queries(bench, server.database());
        close(bench, fill, server.node().client());
        export(bench, fill, server.node());
        importRows(bench, server.node().client());
    }

    /** The usual load, spent from grants with a price, and then a refund on every account. */
    private static void fill(Fill fill, Bench bench) {
        Accounts accounts = bench.accounts();
        fill.oneAccount(accounts.all().map(account -> write(account, "grants", PRICED)));
        fill.ledger(bench.options().history() - 2 * accounts.count(), accounts);
        fill.oneAccount(accounts.all()
                .flatMap(account -> Stream.of(write(account, "charges", CHARGE), write(account, "refunds", REFUND))));
    }

    private static Command write(String account, String path, String body) {
        return new Command(path, account, path, "reporting", body, 201, () -> {});
    }

    private static void queries(Bench bench, Database database) {
        List<String> queries = DocumentedQueries.aroundToday();
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("set role reporting_on_ledger");
            for (int i = 0; i < queries.size(); i++) {
                if (queries.get(i).contains(DocumentedQueries.ACCOUNT)) {
                    double p95 = p95Millis(statement, queries.get(i), bench.accounts());
                    bench.report().under("reporting: query " + (i + 1) + ", p95", p95, 20, " ms");
                }
            }
        } catch (SQLException e) {
            throw new IllegalStateException("A documented query failed: " + e.getMessage(), e);
        }
    }

    private static double p95Millis(Statement statement, String query, Accounts accounts) {
        return Timing.millis(SAMPLES, 95, () -> {
            String sql = query.replace(DocumentedQueries.ACCOUNT, "'" + accounts.pick() + "'");
            Unchecked.get(() -> statement.execute(sql));
        });
    }

    private static void close(Bench bench, Fill fill, Client client) {
        String size = String.format(Locale.ROOT, "%,d entries", fill.entries());
        for (String path : List.of("/v1/close", "/v1/close.csv")) {
            bench.report()
                    .under("reporting: " + path + ", " + size, Timing.seconds(() -> client.read(path + EVER)), 5, " s");
        }
    }

    /** The first download warms the server up. */
    private static void export(Bench bench, Fill fill, Node node) {
        String account =
                fill.account("exported", bench.options().history() / 10).pick();
        rowsExported(node, account);
        long start = System.nanoTime();
        long rows = rowsExported(node, account);
        bench.report()
                .atLeast("reporting: export, rows a second", rows * 1e9 / (System.nanoTime() - start), 100_000, "");
    }

    private static long rowsExported(Node node, String account) {
        return Unchecked.get(() -> {
            URLConnection download = URI.create(node.url() + "/v1/accounts/" + account + "/entries.csv")
                    .toURL()
                    .openConnection(Proxy.NO_PROXY);
            download.setRequestProperty("Authorization", "Bearer " + Node.ADMIN_KEY);
            try (var text = new BufferedReader(new InputStreamReader(download.getInputStream(), UTF_8))) {
                long rows = text.lines().count() - 1;
                if (rows != download.getHeaderFieldLong("Ledger-Through-Sequence", -1)) {
                    throw new IllegalStateException("The export had only " + rows + " rows");
                }
                return rows;
            }
        });
    }

    private static void importRows(Bench bench, Client client) {
        int rows = bench.options().scaled(100_000);
        String file = IntStream.range(0, rows)
                .mapToObj(row -> "imported-" + Cycle.RUN + "-" + row + ",1000,Opening balance\n")
                .collect(Collectors.joining("", "account,amount,reason\n", ""));
        double seconds = Timing.seconds(() -> {
            long granted = client.with("Content-Type", "text/csv")
                    .post("/v1/imports", file)
                    .expect(200)
                    .number("granted");
            if (granted != rows) {
                throw new IllegalStateException("The import granted only " + granted + " rows");
            }
        });
        bench.report().under(String.format(Locale.ROOT, "reporting: import of %,d rows", rows), seconds, 20, " s");
    }
}
