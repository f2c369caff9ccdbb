package creditledger.benchmark.scenario;

import static creditledger.benchmark.scenario.TimedRequests.json;
import static creditledger.benchmark.scenario.TimedRequests.post;

import creditledger.benchmark.load.Call;
import creditledger.benchmark.rig.Fill;
import creditledger.benchmark.rig.Options;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Accounts;
import creditledger.benchmark.work.Command;
import creditledger.benchmark.work.Cycle;
import creditledger.harness.Client;
import creditledger.harness.Maintenance;
import creditledger.harness.Receiver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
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

    /** How many webhooks, allowances and limits. There may be only 100 of each. */
    private static final int FEW = 10;

    private static final String ACCOUNT = "/v1/accounts/busy-1/";

    @Override
    public void run(Bench bench) {
        // Never on kept data, which every run would make ten times larger.
        Rig rig = bench.ledger("endpoints-" + Cycle.RUN);
        Round usual = new Round(rig, bench.options(), 1);
        long entries = usual.run(0);
        Round large = new Round(rig, bench.options(), GROWTH);
        long later = large.run(entries * GROWTH);
        usual.timed.stats.forEach((name, stats) -> {
            bench.report().row(label(name, entries), stats);
            bench.report().row(label(name, later), Objects.requireNonNull(large.timed.stats.get(name)));
        });
    }

    private static String label(String name, long entries) {
        return String.format(Locale.ROOT, "%s, %,d entries", name, entries);
    }

    /** The writes that are timed also leave what the reads then meet. */
    private static final class Round {
        final TimedRequests timed;
        private final Rig rig;
        private final Options options;
        private final int factor;
        private final Client client;

        Round(Rig rig, Options options, int factor) {
            this.timed = new TimedRequests(rig, options);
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
            disputes();
            plansAndLimits();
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
            timed.each("expire", ids().map(id -> post(ACCOUNT + "expire", 200, "{}")));
        }

        private void disputes() {
            command("grant", "grants", 201, "{'operation_id':'paid#','amount':2,'priority':99}");
            command("extend a grant", "grants/paid#/extend", 200, "{'expires_at':'2100-01-01T00:00:00Z'}");
            String chargeback = "{'path':'grants/" + Fill.FUNDS + "/chargeback'}";
            timed.each("preview", ids().map(id -> post(ACCOUNT + "preview", 200, chargeback)));
            command("charge back", "grants/paid#/chargeback", 200, "{}");
            command("freeze", "freeze", 200, "{}");
            command("unfreeze", "unfreeze", 200, "{}");
            command("set a credit limit", "credit-limit", 200, "{'amount':100}");
            String event =
                    "{'specversion':'1.0','type':'usage.charged','source':'/bench','id':'used#','subject':'busy-1','data':{'operation_id':'used#','amount':1}}";
            timed.each("usage.charged", ids().map(id -> post("/v1/usage-events", 202, event.replace("#", id))));
        }

        /** The charges and the reads meet all the allowances and limits, which are then ended to make room for the next round's. */
        private void plansAndLimits() {
            command(
                    "start an allowance",
                    few(),
                    "allowances",
                    201,
                    "{'operation_id':'plan#','amount':9,'every':'month'}");
            command("change an allowance", few(), "allowances/plan#/change", 200, "{'amount':10}");
            command("set a limit", few(), "limits/cap#", 200, "{'amount':1000000,'every':'day','per':'member'}");
            command(
                    "charge with labels and overage",
                    "charges",
                    201,
                    "{'operation_id':'late#','amount':1,'overage':'up_to_available','labels':{'member':'m#'}}");
            String period = "from=2000-01-01T00:00:00Z&to=2100-01-01T00:00:00Z";
            Stream.of(
                            "allowances",
                            "limits",
                            "grants",
                            "usage?group_by=member&" + period,
                            "entries?operation_id=job1-0")
                    .forEach(rest -> timed.read("account's " + rest.replaceFirst("=.*", ""), ACCOUNT + rest));
            timed.read("usage", "/v1/usage?" + period);
            command("remove a limit", few(), "limits/cap#/remove", 200, "{}");
            command("end an allowance", few(), "allowances/plan#/end", 200, "{'when':'now'}");
        }

        private void access() {
            timed.each("make a token", ids().map(id -> post(ACCOUNT + "tokens", 201, "{}")));
            timed.each(
                    "make a key", ids().map(id -> post("/v1/keys", 201, "{'name':'key" + id + "','scopes':['read']}")));
            timed.each("delete a key", halfOf("/v1/keys").map(TimedRequests::delete));
        }

        /** Each that stays parked is also a finding. */
        private void parkedEvents() {
            String event =
                    "{'specversion':'1.0','type':'usage.failed','source':'/bench','id':'#','subject':'busy-1','data':{'operation_id':'lost#'}}";
            timed.each("park an event", ids().map(id -> post("/v1/usage-events", 202, event.replace("#", id))));
            timed.each("dismiss a parked event", halfOf("/v1/parked-events").map(TimedRequests::delete));
            String run = new Maintenance(client).reconcile("account", "busy-1").text("id");
            timed.read("reconciliations/{id}", "/v1/reconciliations/" + run);
            timed.each("dismiss a finding", halfOf("/v1/findings").map(path -> post(path + "/dismiss", 200, "{}")));
        }

        /** They are deleted again, because each would read all of the next fill. */
        private void webhooks() {
            List<String> thresholds =
                    ids().map(id -> "/v1/accounts/watched-" + id + "/threshold").toList();
            timed.each("set a threshold", thresholds.stream().map(path -> post(path, 200, "{'threshold':5}")));
            timed.each("delete a threshold", thresholds.stream().map(TimedRequests::delete));
            try (Receiver receiver = new Receiver(delivery -> 204)) {
                Call make = post("/v1/webhooks", 201, "{'url':'" + receiver.url() + "'}");
                timed.each("make a webhook", Collections.nCopies(FEW * factor, make).stream());
                List<String> all = pathsIn("/v1/webhooks");
                timed.each("rotate a secret", all.stream().map(path -> post(path + "/rotate", 200, "{}")));
                timed.each("redeliver", all.stream().map(path -> post(path + "/redeliver", 202, "{}")));
                timed.read("webhooks", "/v1/webhooks");
                timed.read("webhooks/{id}/failures", all.get(0) + "/failures");
                timed.each("delete a webhook", all.stream().map(TimedRequests::delete));
            }
        }

        private void reads() {
            String time = client.read(ACCOUNT + "entries?order=asc&limit=2").text("data.1.recorded_at");
            String close = "close?from=2000-01-01T00:00:00Z&to=2100-01-01T00:00:00Z&provisional=true";
            Stream.of("balance?at=" + time, "balance-history", "spending-order", "threshold", close, "entries.jsonl")
                    .forEach(rest -> timed.read("account's " + rest.replaceFirst("=.*", ""), ACCOUNT + rest));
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
                    .forEach(rest -> timed.read(rest, "/v1/" + rest));
            Stream.of("health", "prometheus").forEach(rest -> timed.read(rest, "/actuator/" + rest));
        }

        /** What this round adds to the one before. */
        private Stream<String> ids() {
            return IntStream.range(0, options.scaled(ITEMS) * Math.max(1, factor - 1))
                    .mapToObj(n -> factor + "-" + n);
        }

        private Stream<String> few() {
            return IntStream.range(0, FEW * factor).mapToObj(n -> factor + "-" + n);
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

        private void command(String name, String path, int status, String body) {
            command(name, ids(), path, status, body);
        }

        /** In the path and the body, # stands for an id. */
        private void command(String name, Stream<String> ids, String path, int status, String body) {
            Stream<Command> commands = ids.map(id -> new Command(
                    name,
                    "busy-1",
                    path.replace("#", id),
                    UUID.randomUUID().toString(),
                    json(body.replace("#", id)),
                    status,
                    () -> {}));
            List<Call> calls = new ArrayList<>();
            rig.writes().singly(commands).forEachRemaining(calls::add);
            timed.each(name, calls.stream());
        }
    }
}
