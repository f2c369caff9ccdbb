package creditledger.notifications.webhook;

import creditledger.store.Daemons;
import creditledger.store.ReadBudget;
import creditledger.store.background.Leases.Lease;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Delivers to one endpoint, with threads of its own. Each round sends a page of the feed and some of the backlog, the
 * accounts side by side. An account that fails or is not done by the round's end goes to the backlog.
 */
final class WebhookWorker implements AutoCloseable {
    static final int MOST_REQUESTS = 512;

    private static final Logger LOG = LoggerFactory.getLogger(WebhookWorker.class);
    private static final Duration ROUND = Duration.ofSeconds(1);

    /** So many accounts are sent to at once. If none of them ends within the stall time, as many more start. */
    private static final int ACCOUNTS_AT_ONCE = 16;

    private static final long STALL_MILLIS = 200;

    /** Accounts that are known to fail leave most of the requests to the others. */
    private static final int MOST_RETRIES = 128;

    private final DeliveryRounds rounds;
    private final Sender sender;
    private final ReadBudget.Share share;
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("webhook"));
    private final AtomicBoolean working = new AtomicBoolean();

    /** The deliveries whose outcome is not saved yet, by account. */
    private final Map<String, AccountDelivery> unsaved = new HashMap<>();

    private final Set<AccountDelivery> sending = ConcurrentHashMap.newKeySet();
    private final Semaphore endings = new Semaphore(0);
    private volatile Lease lease;
    private volatile boolean woken = true;
    private volatile boolean stopping;
    private boolean failing;

    WebhookWorker(Lease lease, DeliveryRounds rounds, Sender sender, ReadBudget.Share share) {
        this.lease = lease;
        this.rounds = rounds;
        this.sender = sender;
        this.share = share;
    }

    /** Returns false if another node has held the lease meanwhile. */
    boolean renew(Lease renewed) {
        boolean unbroken = renewed.term() == lease.term();
        if (unbroken) {
            lease = renewed;
        }
        return unbroken;
    }

    void wake() {
        woken = true;
    }

    void workIfWoken() {
        if (woken && !stopping && working.compareAndSet(false, true)) {
            woken = false;
            threads.execute(this::work);
        }
    }

    private void work() {
        try {
            for (boolean more = true; more && !stopping && lease.holds(); ) {
                more = round();
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            if (!failing && !stopping) {
                LOG.warn("Deliveries to the webhook {} failed, and are tried again: {}", lease.job(), e.toString());
            }
            failing = true;
        } finally {
            share.hold(sendingBytes());
            working.set(false);
        }
    }

    /** Returns whether more is waiting. */
    private boolean round() throws InterruptedException {
        if (failing) {
            // A round that could not be saved is done again, but only once nothing of it is on its way.
            if (!sending.isEmpty()) {
                return false;
            }
            unsaved.clear();
        }
        share.hold(sendingBytes());
        boolean mayRetry = sending.stream().filter(AccountDelivery::isRetry).count() < MOST_RETRIES;
        rounds.saveBackoff(lease, sender);
        DeliveryRounds.Round round = rounds.plan(lease, unsaved.keySet(), mayRetry, share.sliceBytes());
        if (!round.deliveries().isEmpty() && !(hasRoom() && share.tryHold(sendingBytes() + round.bytes()))) {
            round = round.putOff();
        }
        boolean allSent = send(round);
        rounds.save(lease, round, collectProgress());
        rounds.saveBackoff(lease, sender);
        failing = false;
        woken |= !allSent;
        return round.full();
    }

    /** Returns whether every delivery ended within the round. */
    private boolean send(DeliveryRounds.Round round) throws InterruptedException {
        List<AccountDelivery> deliveries = round.deliveries();
        deliveries.forEach(delivery -> unsaved.put(delivery.account(), delivery));
        long deadline = System.nanoTime() + ROUND.toNanos();
        try {
            return startAll(round, deadline) && awaitEnd(deliveries, deadline);
        } finally {
            deliveries.forEach(AccountDelivery::cutShort);
        }
    }

    private boolean startAll(DeliveryRounds.Round round, long deadline) throws InterruptedException {
        Semaphore slots = new Semaphore(ACCOUNTS_AT_ONCE);
        for (AccountDelivery delivery : round.deliveries()) {
            if (!slots.tryAcquire(STALL_MILLIS, TimeUnit.MILLISECONDS)) {
                slots = new Semaphore(ACCOUNTS_AT_ONCE - 1);
            }
            if (System.nanoTime() - deadline > 0 || !awaitRoom(round) || !maySend()) {
                return false;
            }
            start(delivery, slots);
        }
        return true;
    }

    private void start(AccountDelivery delivery, Semaphore slots) {
        sending.add(delivery);
        threads.execute(() -> {
            try {
                delivery.send(sender, this::maySend);
            } finally {
                sending.remove(delivery);
                slots.release();
                endings.release();
            }
        });
    }

    private boolean awaitRoom(DeliveryRounds.Round round) throws InterruptedException {
        do {
            endings.drainPermits();
            share.hold(sendingBytes() + round.bytes());
            if (hasRoom()) {
                return true;
            }
        } while (endings.tryAcquire(STALL_MILLIS, TimeUnit.MILLISECONDS));
        return false;
    }

    /** Waits for as long as the endpoint keeps answering, so requests that hang do not prolong the round. */
    private boolean awaitEnd(List<AccountDelivery> deliveries, long deadline) throws InterruptedException {
        for (long answers = sender.answers(); deliveries.stream().anyMatch(sending::contains); ) {
            boolean ended = endings.tryAcquire(STALL_MILLIS, TimeUnit.MILLISECONDS);
            if (System.nanoTime() - deadline > 0 || (!ended && answers == sender.answers())) {
                return false;
            }
            answers = sender.answers();
        }
        return true;
    }

    private boolean maySend() {
        return !stopping && lease.holds() && sender.backoff() == null;
    }

    private boolean hasRoom() {
        return sending.isEmpty() || (sending.size() < MOST_REQUESTS && share.mayGrow());
    }

    private long sendingBytes() {
        return sending.stream().mapToLong(AccountDelivery::bytes).sum();
    }

    private List<DeliveryCursor> collectProgress() {
        List<DeliveryCursor> cursors = new ArrayList<>();
        unsaved.values().removeIf(delivery -> {
            boolean ended = !sending.contains(delivery);
            delivery.progressToSave(ended).ifPresent(cursors::add);
            return ended;
        });
        return cursors;
    }

    /** No further message is sent, and the round that is under way goes on to save its progress. */
    void stop() {
        stopping = true;
        threads.shutdown();
    }

    void awaitStop(long deadlineNanos) throws InterruptedException {
        boolean unused = threads.awaitTermination(deadlineNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
    }

    @Override
    public void close() {
        stop();
        threads.shutdownNow();
        sender.close();
        share.close();
    }
}
