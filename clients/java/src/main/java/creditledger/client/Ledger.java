package creditledger.client;

import creditledger.client.model.ApiKey;
import creditledger.client.model.BalanceView;
import creditledger.client.model.BatchItem;
import creditledger.client.model.BudgetView;
import creditledger.client.model.CellsView;
import creditledger.client.model.Clock;
import creditledger.client.model.ClockMove;
import creditledger.client.model.Close;
import creditledger.client.model.DeliveryProgress;
import creditledger.client.model.EntryView;
import creditledger.client.model.FailedDelivery;
import creditledger.client.model.Finding;
import creditledger.client.model.FindingDismissal;
import creditledger.client.model.HomeRuleChange;
import creditledger.client.model.HomeRuleView;
import creditledger.client.model.ImportResult;
import creditledger.client.model.KeyChange;
import creditledger.client.model.KeyRequest;
import creditledger.client.model.Me;
import creditledger.client.model.NewKey;
import creditledger.client.model.Overview;
import creditledger.client.model.ParkedEvent;
import creditledger.client.model.Rebuild;
import creditledger.client.model.Reconciliation;
import creditledger.client.model.ReconciliationRequest;
import creditledger.client.model.Redelivery;
import creditledger.client.model.RedeliveryRequest;
import creditledger.client.model.RotationRequest;
import creditledger.client.model.Usage;
import creditledger.client.model.UsageCloudEvent;
import creditledger.client.model.WebhookRequest;
import creditledger.client.model.WebhookSecret;
import creditledger.client.model.WebhookView;
import creditledger.client.model.WriteResult;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A ledger at one URL, as seen with one credential. Threads may share it. */
public final class Ledger {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Transport transport;

    private Ledger(Transport transport) {
        this.transport = transport;
    }

    /** The URL is like {@code https://ledger.example.com}, without {@code /v1}. */
    public static Ledger at(String url, String credential) {
        if (!url.matches("(?i)https?://[^@?#]+")) {
            throw new IllegalArgumentException(
                    "The url must be like https://ledger.example.com, with no login and no query");
        }
        // Left to HttpClient, the error for a bad header would quote the secret.
        if (!credential.strip().matches("[!-~]+")) {
            throw new IllegalArgumentException(
                    "The credential must be a key or a token: printable ASCII characters, with no spaces");
        }
        return new Ledger(new Transport(
                url.replaceFirst("/$", ""),
                () -> "Bearer " + credential.strip(),
                HTTP,
                Duration.ofSeconds(15),
                Duration.ofSeconds(30)));
    }

    /** How long one attempt may take. The default is 15 seconds. */
    public Ledger withTimeout(Duration timeout) {
        return new Ledger(transport.withTimeout(timeout));
    }

    /** How long after the first attempt another may start. The default is 30 seconds, and zero turns retries off. */
    public Ledger withRetryFor(Duration time) {
        return new Ledger(transport.withRetryFor(time));
    }

    /** The client must not follow redirects, which would turn a write into a read that looks like success. */
    public Ledger withHttpClient(HttpClient http) {
        if (http.followRedirects() != HttpClient.Redirect.NEVER) {
            throw new IllegalArgumentException("The HttpClient must not follow redirects");
        }
        return new Ledger(new Transport(
                transport.url(), transport.authorization(), http, transport.timeout(), transport.retryFor()));
    }

    /** Sends nothing, because accounts are not created: one with no entries reads as zeros. */
    public Account account(String id) {
        return new Account(transport, id, null);
    }

    /** Up to 1,000 writes in one request. A command's refusal is its result, and is not thrown. */
    public List<WriteResult> batch(List<BatchItem> commands) {
        return batch(commands, Call.newKey());
    }

    /** Commands with no key of their own get one from this key, so the same call can be repeated. */
    public List<WriteResult> batch(List<BatchItem> commands, String idempotencyKey) {
        return Batches.send(transport, commands, false, idempotencyKey);
    }

    /** The same for one account's commands, which all take effect, or none. */
    public List<WriteResult> atomicBatch(List<BatchItem> commands) {
        return atomicBatch(commands, Call.newKey());
    }

    public List<WriteResult> atomicBatch(List<BatchItem> commands, String idempotencyKey) {
        return Batches.send(transport, commands, true, idempotencyKey);
    }

    /** Any number of CloudEvents. One that arrives twice is known by its source and id, so this is safe to repeat. */
    public UsageReport reportUsage(List<UsageCloudEvent> events) {
        return UsageReport.send(transport, events);
    }

    /** Bills work that {@link LedgerException.Unbilled} reported. It is empty if the work needed no entry of its own. */
    public Optional<Written> sendBill(Bill bill) {
        return bill.send(transport);
    }

    /** Every account's entries after the query's cursor, a page at a time as they come. Store each page's next cursor. */
    public Stream<Pages.Page<EntryView>> followFeed(Query start) {
        return listEvents(start).follow();
    }

    public Pages<BalanceView> listAccounts(Query query) {
        return new Pages<>(transport, Call.get("/v1/accounts", query), BalanceView.class);
    }

    public Clock getClock() {
        return transport.read(Call.get("/v1/clock", Query.NONE), Clock.class);
    }

    public Clock moveClock(ClockMove body) {
        return transport.read(Call.post("/v1/clock", body), Clock.class);
    }

    public Close closeInTotal(Query query) {
        return transport.read(Call.get("/v1/close", query), Close.class);
    }

    public String closeByAccount(Query query) {
        return transport.text(Call.get("/v1/close.csv", query));
    }

    public Pages<EntryView> listEvents(Query query) {
        return new Pages<>(transport, Call.get("/v1/events", query), EntryView.class);
    }

    public Pages<Finding> listFindings(Query query) {
        return new Pages<>(transport, Call.get("/v1/findings", query), Finding.class);
    }

    public Finding dismissFinding(long id, FindingDismissal body) {
        return transport.read(Call.post("/v1/findings/" + Call.segment(id) + "/dismiss", body), Finding.class);
    }

    public Reconciliation repairFinding(long id) {
        return transport.read(
                Call.post("/v1/findings/" + Call.segment(id) + "/repair", Map.of()), Reconciliation.class);
    }

    public Pages<BudgetView> listAllBudgets(Query query) {
        return new Pages<>(transport, Call.get("/v1/budgets", query), BudgetView.class);
    }

    public CellsView getCells() {
        return transport.read(Call.get("/v1/cells", Query.NONE), CellsView.class);
    }

    public HomeRuleView getHomeRule() {
        return transport.read(Call.get("/v1/home-rule", Query.NONE), HomeRuleView.class);
    }

    public HomeRuleView changeHomeRule(HomeRuleChange body) {
        return transport.read(Call.post("/v1/home-rule", body), HomeRuleView.class);
    }

    public ImportResult importGrants(byte[] file, Query query) {
        return transport.read(Call.post("/v1/imports", file).with(query).repeatableAs("text/csv"), ImportResult.class);
    }

    public Pages<ApiKey> listKeys(Query query) {
        return new Pages<>(transport, Call.get("/v1/keys", query), ApiKey.class);
    }

    public NewKey createKey(KeyRequest body) {
        return transport.read(Call.post("/v1/keys", body).keyed(null), NewKey.class);
    }

    public Pages<KeyChange> listKeyChanges(Query query) {
        return new Pages<>(transport, Call.get("/v1/keys/audit", query), KeyChange.class);
    }

    public void deleteKey(String id) {
        transport.text(Call.delete("/v1/keys/" + Call.segment(id)));
    }

    public Me getMe() {
        return transport.read(Call.get("/v1/me", Query.NONE), Me.class);
    }

    public Pages<BalanceView> listAccountsWithOperation(String id, Query query) {
        return new Pages<>(
                transport, Call.get("/v1/operations/" + Call.segment(id) + "/accounts", query), BalanceView.class);
    }

    public Overview getOverview(Query query) {
        return transport.read(Call.get("/v1/overview", query), Overview.class);
    }

    public Pages<ParkedEvent> listParkedEvents(Query query) {
        return new Pages<>(transport, Call.get("/v1/parked-events", query), ParkedEvent.class);
    }

    public void dismissParkedEvent(long id) {
        transport.text(Call.delete("/v1/parked-events/" + Call.segment(id)));
    }

    public Rebuild getRebuild() {
        return transport.read(Call.get("/v1/projections/rebuild", Query.NONE), Rebuild.class);
    }

    public Rebuild startRebuild() {
        return transport.read(Call.post("/v1/projections/rebuild", Map.of()), Rebuild.class);
    }

    public Pages<Reconciliation> listReconciliations(Query query) {
        return new Pages<>(transport, Call.get("/v1/reconciliations", query), Reconciliation.class);
    }

    public Reconciliation startReconciliation(ReconciliationRequest body) {
        return transport.read(Call.post("/v1/reconciliations", body), Reconciliation.class);
    }

    public Reconciliation getReconciliation(String id) {
        return transport.read(Call.get("/v1/reconciliations/" + Call.segment(id), Query.NONE), Reconciliation.class);
    }

    public Pages<Usage> listUsageOfAllAccounts(Query query) {
        return new Pages<>(transport, Call.get("/v1/usage", query), Usage.class);
    }

    public Pages<WebhookView> listWebhooks(Query query) {
        return new Pages<>(transport, Call.get("/v1/webhooks", query), WebhookView.class);
    }

    public WebhookSecret createWebhook(WebhookRequest body) {
        return transport.read(Call.post("/v1/webhooks", body).keyed(null), WebhookSecret.class);
    }

    public WebhookView getWebhook(String id) {
        return transport.read(Call.get("/v1/webhooks/" + Call.segment(id), Query.NONE), WebhookView.class);
    }

    public void deleteWebhook(String id) {
        transport.text(Call.delete("/v1/webhooks/" + Call.segment(id)));
    }

    public Pages<FailedDelivery> listFailedDeliveries(String id, Query query) {
        return new Pages<>(
                transport, Call.get("/v1/webhooks/" + Call.segment(id) + "/failures", query), FailedDelivery.class);
    }

    public DeliveryProgress getDeliveryProgress(String id, Query query) {
        return transport.read(
                Call.get("/v1/webhooks/" + Call.segment(id) + "/progress", query), DeliveryProgress.class);
    }

    public Redelivery redeliver(String id, RedeliveryRequest body) {
        return transport.read(Call.post("/v1/webhooks/" + Call.segment(id) + "/redeliver", body), Redelivery.class);
    }

    public WebhookView resumeWebhook(String id) {
        return transport.read(Call.post("/v1/webhooks/" + Call.segment(id) + "/resume", Map.of()), WebhookView.class);
    }

    public WebhookSecret rotateWebhookSecret(String id, RotationRequest body) {
        return transport.read(
                Call.post("/v1/webhooks/" + Call.segment(id) + "/rotate", body).keyed(null), WebhookSecret.class);
    }
}
