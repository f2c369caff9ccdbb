package creditledger.notifications.webhook;

import creditledger.notifications.feed.Lease;
import creditledger.notifications.feed.Subscriptions;
import creditledger.store.Chore;
import creditledger.store.CommitSignal;
import creditledger.store.DatabaseClock;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Keeps a courier for each webhook whose lease this node holds. With no webhooks, nothing reads the feed. */
@Component
final class Couriers extends Chore {
    private final Map<String, Courier> couriers = new ConcurrentHashMap<>();
    private final Subscriptions subscriptions;
    private final Outbox outbox;
    private final Supplier<Sender> senders;

    Couriers(
            Subscriptions subscriptions, Outbox outbox, AddressGuard guard, DatabaseClock clock, CommitSignal commits) {
        super("webhook-leases", Duration.ZERO, Duration.ofSeconds(1));
        this.subscriptions = subscriptions;
        this.outbox = outbox;
        this.senders = () -> new Sender(guard, clock);
        commits.subscribe(() -> couriers.values().forEach(Courier::wake));
    }

    @Override
    protected boolean work() {
        Map<String, Lease> leases = subscriptions.claim(Webhooks.ID_PREFIX).stream()
                .collect(Collectors.toMap(Lease::subscription, lease -> lease));
        couriers.forEach((id, courier) -> {
            Lease lease = leases.get(id);
            if (lease == null || !courier.renew(lease) || !courier.isRunning()) {
                courier.stopSoon();
                couriers.remove(id);
            }
        });
        leases.forEach((id, lease) -> couriers.computeIfAbsent(id, missing -> {
            Courier courier = new Courier(lease, outbox, senders.get());
            courier.start();
            return courier;
        }));
        return false;
    }

    @Override
    protected void finish() {
        if (!couriers.isEmpty()) {
            couriers.values().forEach(Courier::stopSoon);
            couriers.values().forEach(Courier::stop);
            subscriptions.release(Webhooks.ID_PREFIX);
        }
    }
}
