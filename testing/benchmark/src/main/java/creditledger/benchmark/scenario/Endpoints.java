package creditledger.benchmark.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.benchmark.load.Call;
import creditledger.benchmark.load.Tally;
import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Options;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import creditledger.benchmark.work.Requests;
import creditledger.harness.Client;
import creditledger.harness.Maintenance;
import creditledger.harness.Receiver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The endpoints that no load covers, one request at a time, on a ledger as its warm-up leaves it and then with ten times
 * as much of everything. Those that need a second cell or a damaged ledger are left out.
 */
final class Endpoints implements Scenario {
    private static final int GROWTH = 10;
    private static final int ACCOUNT_ENTRIES = 10_000;

    /** How many grants, holds, keys and parked events the usual ledger is given. */
    private static final int ITEMS = 400;

    /** There may be only 100. */
    private static final int WEBHOOKS = 10;

    private static final String ACCOUNT = "/v1/accounts/busy-1/";

    @Override
    public void run(Bench bench) {
        // Never on kept data, which every run would make ten times larger.
        Rig rig = bench.ledger("endpoints-" + Cycle.RUN);
        Round usual = new Round(rig, bench.options(), 1);
        long entries = usual.run(0);
        Round large = new Round(rig, bench.options(), GROWTH);
        long later = large.run(entries * GROWTH);
        usual.tallies.forEach((name, tally) -> {
            bench.report().row(label(name, entries), tally);
            bench.report().row(label(name, later), Objects.requireNonNull(large.tallies.get(name)));
        });
    }

    private static String label(String name, long entries) {
        return String.format(Locale.ROOT, "%s, %,d entries", name, entries);
    }

    /** The writes that are timed also leave what the reads then meet. */
    private static final class Round {
        final Map<String, Tally> tallies = new LinkedHashMap<>();
        private final Rig rig;
        private final Options options;
        private final int factor;
        private final Client client;

        Round(Rig rig, Options options, int factor) {
            this.rig = rig;
            this.options = options;
            this.factor = factor;
            this.client = rig.server().node().client();
        }

        /** Fills the ledger to at least that many entries, times everything, and returns how many it had. */
        long run(long entries) {
            Fill fill = new Fill(rig);
            fill.account("busy", options.scaled(ACCOUNT_ENTRIES) * factor);
            fill.ledger(Math.toIntExact(entries), Accounts.uniform(options.accounts() * factor));
            long filled = fill.entries();
            commands();
            access();
            parkedEvents();
            webhooks();
            reads();
            return filled;
        }

        /** The small grants are spent first and end up empty, as top-ups do. */
        private void commands() {
            command("grant", "grants", 201, "{'operation_id':'small#','amount':2,'priority':0}");
            command("charge", "charges", 201, "{'operation_id':'job#','amount':2}");
            command("refund", "refunds", 201, "{'operation_id':'job#','approval':{'id':'a','approved_by':'support'}}");
            command("revoke", "grants/small#/revoke", 200, "{'amount':1}");
            command("authorize", "reservations", 201, "{'operation_id':'hold#','amount':1}");
            command("extend", "reservations/hold#/extend", 200, "{'amount':1,'ttl_seconds':3600}");
            command("release", "reservations/hold#/release", 200, "{}");
            command("charge", "charges", 201, "{'operation_id':'rest#','amount':1}");
            each("expire", ids().map(id -> post(ACCOUNT + "expire", 200, "{}")));
        }

        private void access() {
            each("make a token", ids().map(id -> post(ACCOUNT + "tokens", 201, "{}")));
            each("make a key", ids().map(id -> post("/v1/keys", 201, "{'name':'key" + id + "','scopes':['read']}")));
            each("delete a key", halfOf("/v1/keys").map(Round::delete));
        }

        /** Each that stays parked is also a finding. */
        private void parkedEvents() {
            String event =
                    "{'specversion':'1.0','type':'usage.failed','source':'/bench','id':'#','subject':'busy-1','data':{'operation_id':'lost#'}}";
            each("park an event", ids().map(id -> post("/v1/usage-events", 202, event.replace("#", id))));
            each("dismiss a parked event", halfOf("/v1/parked-events").map(Round::delete));
            String run = new Maintenance(client).reconcile("account", "busy-1").text("id");
            read("reconciliations/{id}", "/v1/reconciliations/" + run);
            each("dismiss a finding", halfOf("/v1/findings").map(path -> post(path + "/dismiss", 200, "{}")));
        }

        /** They are deleted again, because each would read all of the next fill. */
        private void webhooks() {
            each("set a threshold", ids().map(id -> post(ACCOUNT + "threshold", 200, "{'threshold':5}")));
            each("delete a threshold", ids().map(id -> delete(ACCOUNT + "threshold")));
            try (Receiver receiver = new Receiver(delivery -> 204)) {
                Call make = post("/v1/webhooks", 201, "{'url':'" + receiver.url() + "'}");
                each("make a webhook", Collections.nCopies(WEBHOOKS * factor, make).stream());
                List<String> all = pathsIn("/v1/webhooks");
                each("rotate a secret", all.stream().map(path -> post(path + "/rotate", 200, "{}")));
                each("redeliver", all.stream().map(path -> post(path + "/redeliver", 202, "{}")));
                read("webhooks", "/v1/webhooks");
                read("webhooks/{id}/failures", all.get(0) + "/failures");
                each("delete a webhook", all.stream().map(Round::delete));
            }
        }

        private void reads() {
            String time = client.read(ACCOUNT + "entries?order=asc&limit=2").text("data.1.recorded_at");
            String close = "close?from=2000-01-01T00:00:00Z&to=2100-01-01T00:00:00Z&provisional=true";
            Stream.of("balance?at=" + time, "balance-history", "spending-order", "threshold", close, "entries.jsonl")
                    .forEach(rest -> read("account's " + rest.replaceFirst("=.*", ""), ACCOUNT + rest));
            Stream.of(
                            "accounts?prefix=t1",
                            "operations/job1-0/accounts",
                            "overview",
                            "events",
                            "events?cursor=now",
                            "parked-events",
                            "parked-events?account=busy-1",
                            "findings",
                            "reconciliations",
                            "keys",
                            "keys/audit",
                            "me")
                    .forEach(rest -> read(rest, "/v1/" + rest));
            Stream.of("health", "prometheus").forEach(rest -> read(rest, "/actuator/" + rest));
        }

        /** What this round adds to the one before. */
        private Stream<String> ids() {
            return IntStream.range(0, options.scaled(ITEMS) * Math.max(1, factor - 1))
                    .mapToObj(n -> factor + "-" + n);
        }

        private List<String> pathsIn(String list) {
            return client.walk(list + "?limit=1000").stream()
                    .map(item -> list + "/" + item.get("id").asString())
                    .toList();
        }

        /** Half as many items as this round added, from near the end of the list. */
        private Stream<String> halfOf(String list) {
            List<String> all = pathsIn(list);
            long added = ids().count();
            return all.stream().skip(Math.max(0, all.size() - added)).limit(added / 2);
        }

        /** In the path and the body, # stands for an id. */
        private void command(String name, String path, int status, String body) {
            Stream<Command> commands = ids().map(id -> new Command(
                    name,
                    "busy-1",
                    path.replace("#", id),
                    UUID.randomUUID().toString(),
                    json(body.replace("#", id)),
                    status,
                    () -> {}));
            List<Call> calls = new ArrayList<>();
            rig.writes().singly(commands).forEachRemaining(calls::add);
            each(name, calls.stream());
        }

        /** The first half warms the endpoint up, and the second is timed. */
        private void each(String name, Stream<Call> calls) {
            List<Call> all = calls.toList();
            int half = all.size() / 2;
            rig.complete(Traffic.closedLoop(all.subList(0, half).iterator(), 1));
            tallies.put(name, rig.complete(Traffic.closedLoop(all.listIterator(half), 1)));
        }

        private void read(String name, String path) {
            List<Traffic> reads = List.of(Traffic.closedLoop(
                    Stream.generate(() -> Requests.read(path)).iterator(), 1));
            rig.run(options.measuring().dividedBy(20), reads);
            tallies.put(name, rig.run(options.measuring().dividedBy(10), reads).get(0));
        }

        private static Call post(String path, int status, String body) {
            return new Call(
                    "write",
                    Requests.post(path, "application/json", "", json(body)),
                    1,
                    answer -> answer.expect(status));
        }

        private static Call delete(String path) {
            byte[] request = new String(Requests.get(path), UTF_8)
                    .replaceFirst("GET", "DELETE")
                    .getBytes(UTF_8);
            return new Call("write", request, 1, answer -> answer.expect(204));
        }

        /** Bodies are written with single quotes here. */
        private static String json(String body) {
            return body.replace('\'', '"');
        }
    }
}
