package creditledger.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import creditledger.client.model.AllowanceBody;
import creditledger.client.model.BalanceView;
import creditledger.client.model.BatchItem;
import creditledger.client.model.ChargeBody;
import creditledger.client.model.EntryView;
import creditledger.client.model.GrantBody;
import creditledger.client.model.LimitBody;
import creditledger.client.model.ReleaseBody;
import creditledger.client.model.UsageCloudEvent;
import creditledger.client.model.UsageData;
import creditledger.client.model.WebhookRequest;
import creditledger.client.model.WebhookSecret;
import creditledger.client.model.WriteResult;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The verbs of the list of scenarios that all clients share. */
final class Steps {
    final List<Hold> holds = new ArrayList<>();
    private final Sandbox sandbox;
    private final Network network;
    private final String id = "顧客/" + UUID.randomUUID();
    private Ledger ledger;
    private String bill;
    private String secret;
    private Map<String, String> headers;
    private byte[] body;

    Steps(Sandbox sandbox, Network network) {
        this.sandbox = sandbox;
        this.network = network;
        this.ledger = Ledger.at(network.url(), sandbox.key());
    }

    /** Returns what the step gives, which is empty for one that only acts. */
    String take(String verb, List<String> words) throws Exception {
        String first = words.isEmpty() ? null : words.get(0);
        long number = words.stream()
                .filter(word -> word.matches("[0-9]+"))
                .findFirst()
                .map(Long::valueOf)
                .orElse(0L);
        Account account = words.size() == 3 ? ledger.account(id).withKey(words.get(2)) : ledger.account(id);
        switch (verb) {
            case "hold" ->
                holds.add(
                        words.size() > 1
                                ? account.hold("job", number, Duration.ofSeconds(Long.parseLong(words.get(1))))
                                : account.hold("job", number));
            case "add_cost" -> hold().addCost(number);
            case "set_cost" -> hold().setCost(number);
            case "extend" -> hold().extend(number);
            case "capture_part" -> hold().capturePart(number);
            case "heartbeat" -> hold().heartbeat();
            case "no_retries" -> ledger = ledger.withRetryFor(Duration.ZERO);
            case "network" -> network.set(first, (int) number);
            case "advance" -> sandbox.advance(Duration.ofSeconds(number));
            case "charge" -> account.charge(new ChargeBody().operationId(first).amount(number));
            case "member_charge" ->
                account.charge(
                        new ChargeBody().operationId(first).amount(number).labels(Map.of("member", "m_1")));
            case "release" -> account.release("job", new ReleaseBody());
            case "deliver" -> deliver();
            case "plan" -> account.startAllowance(plan("basic", number));
            case "cap" ->
                account.setLimit(
                        "seat",
                        new LimitBody()
                                .amount(number)
                                .every(LimitBody.EveryEnum.DAY)
                                .per("member"));
            default -> {
                return ask(verb, account, words, number);
            }
        }
        return "";
    }

    private String ask(String verb, Account account, List<String> words, long number) throws Exception {
        return switch (verb) {
            case "held" -> Long.toString(hold().held());
            case "settle" -> settle(words);
            case "cancel" -> told(hold().cancel());
            case "send_bill" -> told(ledger.sendBill(Bill.fromJson(bill)));
            case "balance" -> balance(account.getBalance());
            case "history" ->
                joined(account.listEntries(Query.of("order", "asc")).stream()
                        .skip(1)
                        .map(EntryView::getType));
            case "last_note" ->
                account.listEntries(Query.NONE).iterator().next().getMetadata().get("note");
            case "grant" ->
                account.grant(new GrantBody().operationId(words.get(0)).amount(number))
                                .replayed()
                        ? "replayed"
                        : "new";
            case "page_entries" -> pageEntries(account, number, Integer.parseInt(words.get(1)));
            case "follow_feed" -> followFeed(number);
            case "report_usage" -> reportUsage((int) number);
            case "verify" -> verify(words.get(0));
            case "upgrade" ->
                joined(ledger
                        .atomicBatch(List.of(
                                new BatchItem()
                                        .account(id)
                                        .path("allowances/basic/end")
                                        .body(Map.of("when", "now")),
                                new BatchItem().account(id).path("allowances").body(plan("pro", number))))
                        .stream()
                        .map(WriteResult::getStatus));
            case "usage" ->
                joined(account
                        .listUsage(Query.of("from", Instant.EPOCH)
                                .and("to", "2999-01-01T00:00:00Z")
                                .and("group_by", "member")
                                .label("member", "m_1"))
                        .stream()
                        .map(group -> group.getLabels().get("member") + " " + group.getCaptured()));
            default -> throw new IllegalArgumentException("No step is called " + verb);
        };
    }

    private Hold hold() {
        return holds.get(holds.size() - 1);
    }

    private String settle(List<String> notes) {
        notes.forEach(note -> hold().setNote(null, Map.of("note", note)));
        try {
            return told(hold().settle());
        } catch (LedgerException.Unbilled unbilled) {
            bill = unbilled.bill().toJson();
            throw unbilled;
        }
    }

    private String pageEntries(Account account, long limit, int wanted) {
        int before = network.requests.get();
        Iterator<EntryView> entries =
                account.listEntries(Query.of("limit", limit)).iterator();
        assertThat(Stream.generate(entries::next).limit(wanted).map(EntryView::getSequence))
                .doesNotHaveDuplicates();
        return Integer.toString(network.requests.get() - before);
    }

    private String followFeed(long count) {
        String cursor = ledger.listEvents(Query.of("cursor", "now"))
                .pages()
                .findFirst()
                .orElseThrow()
                .nextCursor();
        Iterator<Pages.Page<EntryView>> pages =
                ledger.followFeed(Query.of("cursor", cursor)).iterator();
        List<EntryView> entries = new ArrayList<>();
        while (entries.size() < count) {
            GrantBody grant =
                    new GrantBody().operationId("feed-" + (entries.size() + 1)).amount(1L);
            CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS)
                    .execute(() -> sandbox.ledger().account(id).grant(grant));
            entries.addAll(pages.next().data());
        }
        return joined(entries.stream().map(EntryView::getOperationId));
    }

    private String reportUsage(int count) {
        int before = network.requests.get();
        List<UsageCloudEvent> events = IntStream.rangeClosed(0, count)
                .mapToObj(n -> new UsageCloudEvent()
                        .specversion(UsageCloudEvent.SpecversionEnum._1_0)
                        .source("/test")
                        .id("e" + n)
                        .type(UsageCloudEvent.TypeEnum.USAGE_CHARGED)
                        .subject(id)
                        .data(new UsageData().operationId("o" + n).amount(n < count ? 1L : -1L)))
                .toList();
        UsageReport report = ledger.reportUsage(events);
        assertThat(report.rejected().get(0).event()).isSameAs(events.get(count));
        long applied = report.results().stream()
                .filter(result -> result.getStatus().equals("applied"))
                .count();
        return joined(Stream.of(
                applied, report.rejected().size(), report.rejected().get(0).code(), network.requests.get() - before));
    }

    private void deliver() throws Exception {
        CountDownLatch arrived = new CountDownLatch(1);
        HttpServer receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            headers = Stream.of("webhook-id", "webhook-timestamp", "webhook-signature")
                    .collect(Collectors.toMap(name -> name, exchange.getRequestHeaders()::getFirst));
            body = exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(204, -1);
            arrived.countDown();
        });
        receiver.start();
        WebhookSecret webhook = ledger.createWebhook(new WebhookRequest()
                .url("http://127.0.0.1:" + receiver.getAddress().getPort()));
        secret = webhook.getSecret();
        ledger.account(id).grant(new GrantBody().operationId("hook").amount(1L));
        assertThat(arrived.await(1, TimeUnit.MINUTES)).isTrue();
        ledger.deleteWebhook(webhook.getId());
        receiver.stop(0);
    }

    private String verify(String change) throws GeneralSecurityException {
        Map<String, String> sent = new HashMap<>(headers);
        if (change.equals("time")) {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(Base64.getDecoder().decode(secret.substring(6)), "HmacSHA256"));
            mac.update((sent.get("webhook-id") + ".1700000000.").getBytes(UTF_8));
            sent.putAll(Map.of(
                    "webhook-timestamp",
                    "1700000000",
                    "webhook-signature",
                    "v1," + Base64.getEncoder().encodeToString(mac.doFinal(body))));
        }
        WebhookEvent event = WebhookEvent.verify(
                change.equals("secret") ? "whsec_AAAA" : secret,
                sent::get,
                change.equals("body") ? Arrays.copyOf(body, body.length + 1) : body);
        return ((WebhookEvent.Entry) event).data().getType();
    }

    private static AllowanceBody plan(String name, long amount) {
        return new AllowanceBody().operationId(name).amount(amount).every(AllowanceBody.EveryEnum.MONTH);
    }

    private static String balance(BalanceView balance) {
        return joined(Stream.of(balance.getAvailable(), balance.getReserved(), balance.getCaptured()));
    }

    private static String told(Optional<Written> written) {
        return written.map(Written::entry)
                .map(entry -> entry.getType() + " " + entry.getAmount())
                .orElse("none");
    }

    private static String joined(Stream<?> words) {
        return words.map(Object::toString).collect(Collectors.joining(" "));
    }
}
