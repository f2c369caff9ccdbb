package creditledger.notifications.webhook;

import creditledger.notifications.feed.Subscriptions;
import creditledger.store.EntryReader;
import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import creditledger.store.Slice;
import creditledger.store.StoredEntry;
import creditledger.store.background.Leases.Lease;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Works out what an endpoint is to be sent next, and saves what it was sent. */
@Component
final class DeliveryRounds {
    private static final int PAGE = 1_000;
    private static final int BACKLOG_ACCOUNTS = 128;

    /** The pool is the write path's too, so all endpoints together use no more of its connections than this. */
    private final Semaphore connections = new Semaphore(2, true);

    private final TransactionTemplate transactions;
    private final EntryReader reader;
    private final Subscriptions subscriptions;
    private final Webhooks webhooks;
    private final Backlog backlog;
    private final Thresholds thresholds;

    /**
     * What a worker sends in one go, and how far that moves its subscription.
     *
     * @param caughtUp the accounts in the backlog that have nothing left to send before {@code from}
     * @param full whether more is waiting than one round takes
     */
    record Round(
            List<AccountDelivery> deliveries,
            List<DeliveryCursor> caughtUp,
            FeedPosition from,
            FeedPosition to,
            long bytes,
            boolean full) {
        /** A round that sends nothing, and leaves the subscription where it is. */
        Round putOff() {
            return new Round(List.of(), List.of(), from, from, 0, false);
        }
    }

    /** The entries of accounts in the backlog. An account that has caught up has none. */
    private record Behind(Map<DeliveryCursor, List<FeedItem>> entries, long bytes, boolean full) {}

    DeliveryRounds(
            DataSource database,
            EntryReader reader,
            Subscriptions subscriptions,
            Webhooks webhooks,
            Backlog backlog,
            Thresholds thresholds) {
        this.transactions = new TransactionTemplate(new DataSourceTransactionManager(database));
        this.reader = reader;
        this.subscriptions = subscriptions;
        this.webhooks = webhooks;
        this.backlog = backlog;
        this.thresholds = thresholds;
    }

    /** At most one delivery for each account, and none for those that are busy. The feed's go before the backlog's. */
    Round plan(Lease lease, Set<String> busy, boolean mayRetry, int mostBytes) throws InterruptedException {
        return withConnection(() -> webhooks.activeEndpoint(lease.job())
                .map(endpoint -> plan(lease, endpoint, busy, mayRetry, mostBytes / 2))
                .orElseGet(() -> {
                    FeedPosition place = subscriptions.read(lease.job(), 0, 1).place();
                    return new Round(List.of(), List.of(), place, place, 0, false);
                }));
    }

    private Round plan(Lease lease, Endpoint endpoint, Set<String> busy, boolean mayRetry, int bytesEach) {
        Subscriptions.Unread unread = subscriptions.read(endpoint.id(), PAGE, bytesEach);
        backlog.takeNewAlerts(lease, busy, unread.place());
        List<DeliveryCursor> due = backlog.due(endpoint.id(), unread.place(), busy, mayRetry, BACKLOG_ACCOUNTS);
        Behind behind = read(due, unread.place(), bytesEach);
        List<DeliveryCursor> caughtUp = new ArrayList<>();
        behind.entries().entrySet().removeIf(each -> each.getValue().isEmpty() && caughtUp.add(each.getKey()));
        Map<DeliveryCursor, List<FeedItem>> current = notInBacklog(endpoint.id(), unread.entries(), caughtUp);
        Thresholds.History history = thresholds.over(
                endpoint.id(),
                Stream.concat(current.values().stream(), behind.entries().values().stream())
                        .map(Thresholds.Span::of)
                        .toList());
        List<AccountDelivery> deliveries = new ArrayList<>();
        current.forEach((at, entries) ->
                deliveries.add(new AccountDelivery(endpoint, at, false, entries, earlierStepStart(entries), history)));
        behind.entries()
                .forEach((at, entries) -> deliveries.add(
                        new AccountDelivery(endpoint, at, true, entries, earlierStepStart(entries), history)));
        long bytes = unread.entries().bytes() + behind.bytes();
        boolean full = unread.entries().full() || behind.full();
        return new Round(deliveries, caughtUp, unread.place(), unread.end(), bytes, full);
    }

    /** The first entry of a step that ends among these but began before them, as when a page or a failure cuts it. */
    private @Nullable StoredEntry earlierStepStart(List<FeedItem> entries) {
        StoredEntry first = entries.get(0).stored();
        return entries.stream()
                .filter(item -> item.stepSize() > 0)
                .findFirst()
                .map(end -> end.stored().sequence() - end.stepSize() + 1)
                .filter(start -> start < first.sequence())
                .map(start -> reader.after(first.account(), start - 1, 1).get(0))
                .orElse(null);
    }

    /** Reads only what the subscription has passed. The accounts share the bytes, and those left over stay due. */
    private Behind read(List<DeliveryCursor> due, FeedPosition place, int mostBytes) {
        Map<DeliveryCursor, List<FeedItem>> entries = new LinkedHashMap<>();
        long bytes = 0;
        boolean full = due.size() == BACKLOG_ACCOUNTS;
        for (DeliveryCursor cursor : due) {
            if (bytes >= mostBytes) {
                return new Behind(entries, bytes, true);
            }
            Slice<FeedItem> slice = reader.itemsAfter(
                    cursor.account(),
                    cursor.sequence() - 1,
                    place.position(),
                    PAGE / due.size(),
                    mostBytes / due.size());
            entries.put(cursor, slice.items());
            bytes += slice.bytes();
            full |= slice.full();
        }
        return new Behind(entries, bytes, full);
    }

    /** An account in the backlog is left out: it will come to these entries by its own cursor. */
    private Map<DeliveryCursor, List<FeedItem>> notInBacklog(
            String webhook, Slice<FeedItem> page, List<DeliveryCursor> caughtUp) {
        Map<String, List<FeedItem>> byAccount = page.items().stream()
                .collect(Collectors.groupingBy(
                        item -> item.stored().account(), LinkedHashMap::new, Collectors.toList()));
        Set<String> leaving = caughtUp.stream().map(DeliveryCursor::account).collect(Collectors.toSet());
        backlog.among(webhook, byAccount.keySet()).stream()
                .filter(account -> !leaving.contains(account))
                .forEach(byAccount::remove);
        Map<DeliveryCursor, List<FeedItem>> current = new LinkedHashMap<>();
        byAccount.forEach((account, entries) ->
                current.put(new DeliveryCursor(account, entries.get(0).stored().sequence(), 0, 0, 0, null), entries));
        return current;
    }

    /** The subscription and the backlog move together, and only for the node that holds the lease. */
    void save(Lease lease, Round round, List<DeliveryCursor> cursors) throws InterruptedException {
        if (cursors.isEmpty() && round.caughtUp().isEmpty() && round.to().equals(round.from())) {
            return;
        }
        withConnection(() -> transactions.execute(transaction -> {
            if (!subscriptions.advance(lease, round.from(), round.to())) {
                throw new IllegalStateException("Another node has taken over, or the database was restored");
            }
            backlog.remove(lease.job(), round.caughtUp());
            backlog.save(lease.job(), cursors);
            return true;
        }));
    }

    /** Saves what the endpoint has asked for, if anything, so that it holds on every node and after a restart. */
    void saveBackoff(Lease lease, Sender sender) throws InterruptedException {
        Sender.Backoff backoff = sender.backoff();
        if (backoff != null) {
            withConnection(() -> webhooks.backOff(lease.job(), backoff.gone(), backoff.until()));
            sender.clear(backoff);
        }
    }

    private <T> T withConnection(Supplier<T> work) throws InterruptedException {
        connections.acquire();
        try {
            return work.get();
        } finally {
            connections.release();
        }
    }
}
