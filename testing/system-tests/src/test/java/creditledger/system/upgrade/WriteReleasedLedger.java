package creditledger.system.upgrade;

import static creditledger.system.upgrade.ReleasedCell.awaitThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Maintenance;
import creditledger.harness.Node;
import creditledger.harness.Ports;
import creditledger.harness.Receiver;
import creditledger.system.faults.rig.Postgres;
import creditledger.system.upgrade.ReleasedCell.Hook;
import creditledger.system.upgrade.ReleasedCell.Reply;
import creditledger.system.upgrade.ReleasedCell.Write;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Adds a release to those that {@link ReleasedLedgerIT} opens. It needs Debian's PostgreSQL, and runs only when named:
 *
 * <pre>mvn verify -pl :system-tests -am -Dit.test=WriteReleasedLedger -Dfailsafe.failIfNoSpecifiedTests=false \
 *     -Drelease=NAME -Drelease.jar=PATH</pre>
 *
 * It leaves nothing that falls due before the year 2999, so the answers hold on any date.
 */
class WriteReleasedLedger {

    private static final String FAR_OFF = "2999-01-01T00:00:00Z";

    private final Instant start = Instant.now().truncatedTo(ChronoUnit.HOURS);
    private final List<Integer> ports = List.of(Ports.free(), Ports.free());
    private final Cell eu = new Cell(0);
    private final Cell us = new Cell(1);

    @Test
    void writeTheLedger() throws Exception {
        try (eu;
                us) {
            for (Cell cell : List.of(eu, us)) {
                cell.node.awaitReady();
            }
            for (Cell cell : List.of(eu, us)) {
                awaitThat(() -> cell.client.get("/v1/accounts/unused/balance").status() != 503);
                cell.makeCredentials();
            }
            spendAtHome();
            spendBudgets();
            for (Cell cell : List.of(eu, us)) {
                cell.leaveWorkUndone();
            }
            for (Cell cell : List.of(eu, us)) {
                cell.record().save(System.getProperty("release"), cell.name);
            }
        }
    }

    private void spendAtHome() throws SQLException {
        eu.write(
                201,
                "acme/grants",
                "{'operation_id':'pay','amount':1000,'price':{'amount':9999,'currency':'EUR'},'reason':'Café ☕','metadata':{'plan':'pro'}}");
        eu.write(
                201,
                "acme/grants",
                "{'operation_id':'gift','amount':50,'category':'promotional','priority':10,'expires_at':'" + FAR_OFF
                        + "'}");
        eu.write(
                201,
                "acme/grants",
                "{'operation_id':'brief','amount':30,'priority':0,'price':{'amount':700,'currency':'JPY'},'expires_at':'"
                        + Instant.now().plusSeconds(15) + "'}");
        eu.write(201, "acme/charges", "{'operation_id':'early','amount':7}");
        eu.write(201, "acme/reservations", "{'operation_id':'forgotten','amount':4,'ttl_seconds':1}");
        awaitThat(() -> eu.total("acme", "expired") == 23);
        eu.write(201, "acme/refunds", refund("early", 5));
        eu.write(201, "acme/reservations", "{'operation_id':'job','amount':40}");
        eu.write(200, "acme/reservations/job/extend", "{'amount':30,'ttl_seconds':600}");
        eu.write(200, "acme/reservations/job/capture", "{'amount':20,'final':false}");
        eu.write(200, "acme/reservations/job/capture", "{'amount':60,'overage':'up_to_available'}");
        eu.write(409, "acme/reservations/job/release", "{}");
        eu.write(402, "acme/charges", "{'operation_id':'huge','amount':99999}");
        eu.write(200, "acme/grants/pay/revoke", "{'amount':100}");
        eu.write(201, "acme/reservations", "{'operation_id':'reported','amount':9}");
        eu.report("acme", "reported", "started");
        eu.report("acme", "reported", "completed");
        eu.write(201, "mended/grants", "{'operation_id':'pay','amount':10}");
        eu.write(201, "mended/charges", "{'operation_id':'job','amount':3}");
        eu.client.read("/v1/accounts/mended/operations");
        eu.database.execute("delete from projection.operation where account = 'mended'");
        new Maintenance(eu.client).reconcile("account", "mended", "repair", true);
    }

    private void spendBudgets() {
        eu.write(201, "global/grants", "{'operation_id':'pay','amount':100,'price':{'amount':1001,'currency':'USD'}}");
        eu.write(201, "global/budgets", "{'operation_id':'first','region':'us','amount':20,'overdraft':10}");
        eu.write(200, "global/budgets/first/top-up", "{'amount':10}");
        eu.write(201, "global/reservations", "{'operation_id':'small','amount':2}");
        eu.write(201, "global/charges", "{'operation_id':'rest','amount':68}");
        awaitSettlement();
        us.write(201, "global/charges", "{'operation_id':'within','amount':30}");
        us.write(201, "global/charges", "{'operation_id':'beyond','amount':9}");
        awaitThat(() -> eu.total("global", "debt") == 9);
        eu.takeSnapshot("global");
        us.takeSnapshot("global");
        eu.write(200, "global/reservations/small/release", "{}");
        us.write(201, "global/refunds", refund("beyond", 3));
        awaitSettlement();
        eu.write(201, "global/grants", "{'operation_id':'more','amount':60,'price':{'amount':500,'currency':'USD'}}");
        eu.write(200, "global/budgets/first/close", "{}");
        awaitSettlement();
        us.write(201, "global/refunds", refund("within", 6));
        eu.write(201, "global/budgets", "{'operation_id':'forced','region':'us','amount':5}");
        awaitSettlement();
        eu.write(200, "global/budgets/forced/force-close", "{}");
        eu.write(201, "global/budgets", "{'operation_id':'open','region':'us','amount':15,'overdraft':5}");
        awaitSettlement();
        us.write(201, "global/charges", "{'operation_id':'latest','amount':4}");
        awaitSettlement();
    }

    private void awaitSettlement() {
        for (Cell side : List.of(eu, us, eu, us)) {
            awaitThat(() -> {
                Answer budgets = side.client.get("/v1/accounts/global/budgets");
                return budgets.status() == 200
                        && budgets.list("data").stream()
                                .allMatch(budget -> budget.path("delivered").asBoolean());
            });
        }
    }

    private static String refund(String operation, int amount) {
        return "{'operation_id':'%s','amount':%d,'approval':{'id':'ticket','approved_by':'support'}}"
                .formatted(operation, amount);
    }

    private final class Cell implements AutoCloseable {

        final String name;
        final Database database = new Postgres("released").create().database();
        final Node node;
        final Client client;
        final List<Write> writes = new ArrayList<>();
        final List<String> credentials = new ArrayList<>();
        final Set<String> delivered = ConcurrentHashMap.newKeySet();
        final AtomicBoolean receiving = new AtomicBoolean();
        final Receiver receiver = new Receiver(delivery -> {
            if (!receiving.get()) {
                return 500;
            }
            delivered.add(delivery.body());
            return 200;
        });
        Answer webhook;

        Cell(int index) {
            name = ReleasedCell.NAMES.get(index);
            node = ReleasedCell.node(index, database, ports)
                    .jar(Path.of(System.getProperty("release.jar")))
                    .launch();
            client = node.client();
        }

        void write(int status, String path, String singleQuoted) {
            String key = "key-" + writes.size();
            String body = singleQuoted.replace('\'', '"');
            Answer answer = client.with("Idempotency-Key", key)
                    .post("/v1/accounts/" + path, body)
                    .expect(status);
            writes.add(new Write("/v1/accounts/" + path, key, body, Reply.of(answer)));
        }

        /** Sends the event twice, and keeps the answer to the repeat. */
        void report(String account, String operation, String outcome) {
            String event = Json.object(
                            "specversion",
                            "1.0",
                            "id",
                            operation + outcome,
                            "source",
                            "/workers",
                            "type",
                            "usage." + outcome,
                            "subject",
                            account,
                            "data",
                            Json.object("operation_id", operation))
                    .toString();
            client.post("/v1/usage-events", event).expect(202);
            writes.add(
                    new Write("/v1/usage-events", "unused", event, Reply.of(client.post("/v1/usage-events", event))));
        }

        long total(String account, String total) {
            return client.account(account).balance().json().path(total).asLong(0);
        }

        void takeSnapshot(String account) {
            JsonNode tooMuch = Json.object("operation_id", "big", "amount", 999);
            client.batch(IntStream.range(0, 1_000)
                            .mapToObj(i -> client.account(account).item("charges", "big-" + i, tooMuch))
                            .toList())
                    .expect(200);
            awaitThat(() -> database.number("select count(*) from ledger.snapshot where sequence > 1000") == 1);
        }

        void makeCredentials() throws Exception {
            Answer live = client.post("/v1/keys", Json.object("name", "backend", "scopes", List.of("read", "token")))
                    .expect(201);
            Answer deleted = client.post(
                            "/v1/keys", Json.object("name", "leaked", "scopes", List.of("admin"), "account", "acme"))
                    .expect(201);
            for (String key : List.of(ReleasedCell.ADMIN_KEY, live.text("key"), deleted.text("key"))) {
                credentials.add(key);
                credentials.add(prolong(client.as(key)
                        .post("/v1/accounts/acme/tokens", "{}")
                        .expect(201)
                        .text("token")));
            }
            client.delete("/v1/keys/" + deleted.text("id")).expect(204);
        }

        /** The API gives a token a day at most, so its claims are signed again with a later expiry. */
        private String prolong(String token) throws Exception {
            byte[] claims = Base64.getUrlDecoder().decode(token.substring("clt_".length(), token.length() - 32));
            ObjectNode later = ((ObjectNode) Json.parse(new String(claims, UTF_8)))
                    .put("expires_at", Instant.parse(FAR_OFF).toEpochMilli());
            String text = "clt_"
                    + Base64.getUrlEncoder()
                            .withoutPadding()
                            .encodeToString(later.toString().getBytes(UTF_8));
            String secret = database.column("select encode(signing_secret, 'hex') from ledger.access")
                    .get(0);
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(HexFormat.of().parseHex(secret), "HmacSHA256"));
            String prolonged = text + HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)), 0, 16);
            client.as(prolonged).get("/v1/me").expect(200);
            return prolonged;
        }

        /** Leaves three entries and an alert undelivered, a parked event, and findings. */
        void leaveWorkUndone() {
            String account = name + "-watched";
            webhook = client.post("/v1/webhooks", Json.object("url", receiver.url()))
                    .expect(201);
            write(201, account + "/grants", "{'operation_id':'pay','amount':30}");
            client.post("/v1/accounts/" + account + "/threshold", Json.object("threshold", 20))
                    .expect(200);
            write(201, account + "/charges", "{'operation_id':'job','amount':15}");
            report(account, "job", "failed");
            report(account, "unknown", "completed");
            awaitThat(() -> !client.walk("/v1/webhooks/" + webhook.text("id") + "/failures")
                    .isEmpty());
        }

        ReleasedCell record() throws Exception {
            List<String> findings = ReleasedCell.reconcile(client);
            Instant end = Instant.now().truncatedTo(ChronoUnit.SECONDS).plusSeconds(1);
            String period = "from=" + start + "&to=" + end;
            awaitThat(() ->
                    client.get("/v1/close?" + period).json().path("complete").asBoolean(false));
            Map<String, String> reads = new TreeMap<>();
            paths(period).forEach(path -> reads.put(path, ReleasedCell.read(client, path)));
            Map<String, List<String>> queries = new TreeMap<>();
            for (String source : sources(end)) {
                queries.put("select * from " + source, ReleasedCell.rows(database, "select * from " + source));
            }
            Map<String, Reply> described = new TreeMap<>();
            credentials.forEach(
                    secret -> described.put(secret, Reply.of(client.as(secret).get("/v1/me"))));
            String dump = dump();
            receiving.set(true);
            client.post("/v1/webhooks/" + webhook.text("id") + "/redeliver", "{}")
                    .expect(202);
            awaitThat(() -> delivered.size() == 4);
            var hook = new Hook(webhook.text("id"), receiver.url(), webhook.text("secret"), List.copyOf(delivered));
            return new ReleasedCell(dump, writes, described, reads, queries, findings, hook);
        }

        private List<String> paths(String period) {
            String feedCursor = client.read("/v1/events?limit=1000").text("next_cursor");
            List<String> paths = new ArrayList<>(List.of(
                    "/v1/close?" + period,
                    "/v1/close.csv?" + period,
                    "/v1/events?cursor=" + Client.escape(feedCursor),
                    "/v1/accounts/" + name + "-watched/threshold",
                    "/v1/accounts/global/budgets"));
            Stream.of(
                            "accounts",
                            "events",
                            "keys",
                            "keys/audit",
                            "parked-events",
                            "findings",
                            "operations/job/accounts")
                    .forEach(list -> paths.add("/v1/" + list + "?limit=1000"));
            for (JsonNode balance : client.walk("/v1/accounts")) {
                Account account = client.account(balance.path("account").asString());
                Stream.of(
                                "balance",
                                "balance?at=" + FAR_OFF,
                                "balance-history?" + period,
                                "close?" + period,
                                "entries.jsonl",
                                "entries.csv",
                                "entries?limit=1000",
                                "operations?limit=2",
                                "grants?limit=2",
                                "spending-order?limit=2",
                                "exposure")
                        .map(account::path)
                        .filter(path -> client.get(path).status() != 421)
                        .forEach(paths::add);
            }
            return paths;
        }

        private List<String> sources(Instant end) {
            String period = "('" + start + "', '" + end + "')";
            return Stream.of(
                            "account_balance",
                            "ledger_entry",
                            "operation",
                            "credit_grant",
                            "grant_movement",
                            "daily_usage",
                            "total_close" + period,
                            "account_close" + period,
                            "grant_close" + period)
                    .map(source -> "reporting." + source)
                    .toList();
        }

        /** Plain statements, without the commands that only psql knows. */
        private String dump() throws Exception {
            String address = database.url().replaceFirst("^jdbc:", "").replaceFirst("\\?.*", "");
            var command = new ProcessBuilder(
                            "pg_dump", "--rows-per-insert=500", "--no-owner", "-U", database.username(), address)
                    .redirectError(ProcessBuilder.Redirect.INHERIT);
            command.environment().put("PGPASSWORD", database.password());
            Process process = command.start();
            String dump = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).isZero();
            return dump.replaceAll("(?m)^(\\\\(un)?restrict|SET transaction_timeout).*", "");
        }

        @Override
        public void close() {
            node.close();
            receiver.close();
        }
    }
}
