package creditledger.notifications.webhook;

import creditledger.notifications.feed.Subscriptions;
import creditledger.store.CommitSignal;
import creditledger.store.DatabaseClock;
import creditledger.store.ReadBudget;
import creditledger.store.background.Leases;
import creditledger.store.background.Leases.Lease;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps a worker for each webhook whose lease this node holds. With no webhooks, nothing reads the feed. */
@Component
final class WebhookWorkers implements DisposableBean {
    private static final Duration STOP_TIME = Duration.ofSeconds(2);

    private final Map<String, WebhookWorker> workers = new ConcurrentHashMap<>();
    private final Webhooks webhooks;
    private final Leases leases;
    private final Function<Lease, WebhookWorker> newWorker;
    private boolean stopped;

    WebhookWorkers(
            Webhooks webhooks,
            Leases leases,
            DeliveryRounds rounds,
            AddressGuard guard,
            DatabaseClock clock,
            ReadBudget budget,
            CommitSignal commits) {
        this.webhooks = webhooks;
        this.leases = leases;
        this.newWorker = lease -> new WebhookWorker(lease, rounds, new Sender(guard, clock), budget.open(lease.job()));
        commits.subscribe(() -> workers.values().forEach(WebhookWorker::wake));
    }

    @Scheduled(fixedDelay = 1_000)
    void claimWebhooks() {
        List<String> ids = webhooks.ids();
        follow(ids.isEmpty() ? List.of() : leases.claim(ids, Subscriptions.LEASE_TIME));
    }

    private synchronized void follow(List<Lease> claimed) {
        Map<String, Lease> held = claimed.stream().collect(Collectors.toMap(Lease::job, lease -> lease));
        workers.forEach((id, worker) -> {
            Lease lease = held.get(id);
            if (lease == null || !worker.renew(lease)) {
                end(id);
            }
        });
        if (!stopped) {
            held.forEach((id, lease) -> workers.computeIfAbsent(id, missing -> newWorker.apply(lease))
                    .wake());
        }
    }

    /** The delay lets a stream of commits be delivered in batches. */
    @Scheduled(fixedDelay = 50)
    synchronized void startRounds() {
        workers.values().forEach(WebhookWorker::workIfWoken);
    }

    /** Ends this node's deliveries to a webhook at once. */
    synchronized void end(String id) {
        WebhookWorker worker = workers.remove(id);
        if (worker != null) {
            worker.close();
        }
    }

    @Override
    public synchronized void destroy() throws InterruptedException {
        stopped = true;
        List<String> ids = List.copyOf(workers.keySet());
        workers.values().forEach(WebhookWorker::stop);
        long deadline = System.nanoTime() + STOP_TIME.toNanos();
        for (WebhookWorker worker : workers.values()) {
            worker.awaitStop(deadline);
        }
        ids.forEach(this::end);
        if (!ids.isEmpty()) {
            leases.release(ids);
        }
    }
}
