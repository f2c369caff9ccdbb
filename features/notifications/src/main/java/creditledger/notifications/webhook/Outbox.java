package creditledger.notifications.webhook;

import creditledger.notifications.feed.Lease;
import creditledger.notifications.feed.Subscriptions;
import creditledger.store.Feed;
import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import creditledger.store.StoredEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Works out what an endpoint is to be sent next, and records what it was sent. */
@Component
final class Outbox {
    private static final int PAGE = 1_000;
    private static final int BACKLOG_ACCOUNTS = 64;
    private static final int BACKLOG_ENTRIES = 100;

    /** The pool is the write path's too, so all endpoints together use no more of its connections than this. */
    private final Semaphore connections = new Semaphore(2, true);

    private final Feed feed;
    private final Subscriptions subscriptions;
    private final Webhooks webhooks;
    private final Backlog backlog;
    private final Thresholds thresholds;

    /** @param full whether more is waiting than one round takes */
    record Round(List<Run> runs, List<FeedItem> page, boolean full) {}

    Outbox(Feed feed, Subscriptions subscriptions, Webhooks webhooks, Backlog backlog, Thresholds thresholds) {
        this.feed = feed;
        this.subscriptions = subscriptions;
        this.webhooks = webhooks;
        this.backlog = backlog;
        this.thresholds = thresholds;
    }

    /** At most one run for each account, and none for those that are busy. Empty if the lease is lost. */
    Optional<Round> next(Lease lease, Set<String> busy) throws InterruptedException {
        connections.acquire();
        try {
            return subscriptions
                    .place(lease)
                    .flatMap(place -> webhooks.endpoint(lease.subscription())
                            .map(endpoint -> next(lease, endpoint, place, busy)));
        } finally {
            connections.release();
        }
    }

    private Round next(Lease lease, Endpoint endpoint, FeedPosition place, Set<String> busy) {
        List<Bookmark> due = backlog.due(endpoint.id(), busy, BACKLOG_ACCOUNTS);
        Map<Bookmark, List<StoredEntry>> behind = entriesBehind(lease, due, place);
        List<FeedItem> page = feed.after(place, PAGE).items();
        Map<Bookmark, List<StoredEntry>> current = entriesIn(page, endpoint);
        Thresholds.History history = thresholds.over(Stream.concat(behind.values().stream(), current.values().stream())
                .map(Thresholds.Span::of)
                .toList());
        List<Run> runs = new ArrayList<>();
        behind.forEach((bookmark, entries) -> runs.add(new Run(endpoint, bookmark, true, entries, history)));
        current.forEach((bookmark, entries) -> runs.add(new Run(endpoint, bookmark, false, entries, history)));
        boolean full = page.size() == PAGE
                || due.size() == BACKLOG_ACCOUNTS
                || behind.values().stream().anyMatch(entries -> entries.size() == BACKLOG_ENTRIES);
        return new Round(runs, page, full);
    }

    private Map<Bookmark, List<StoredEntry>> entriesBehind(Lease lease, List<Bookmark> due, FeedPosition place) {
        Map<Bookmark, List<StoredEntry>> behind = new LinkedHashMap<>();
        for (Bookmark bookmark : due) {
            List<StoredEntry> entries = backlog.entriesFrom(bookmark, place, BACKLOG_ENTRIES);
            if (entries.isEmpty()) {
                backlog.remove(lease, bookmark);
            } else {
                behind.put(bookmark, entries);
            }
        }
        return behind;
    }

    /** An account in the backlog is left out: it will come to these entries by its own bookmark. */
    private Map<Bookmark, List<StoredEntry>> entriesIn(List<FeedItem> page, Endpoint endpoint) {
        Map<String, List<StoredEntry>> byAccount = page.stream()
                .map(FeedItem::stored)
                .collect(Collectors.groupingBy(StoredEntry::account, LinkedHashMap::new, Collectors.toList()));
        byAccount.keySet().removeAll(backlog.among(endpoint.id(), byAccount.keySet()));
        Map<Bookmark, List<StoredEntry>> current = new LinkedHashMap<>();
        byAccount.forEach((account, entries) ->
                current.put(new Bookmark(account, entries.get(0).sequence(), 0, 0, 0, null), entries));
        return current;
    }

    /** The bookmarks go first, so a crash in between repeats messages and loses none. */
    void record(Lease lease, List<Bookmark> bookmarks, List<FeedItem> page) throws InterruptedException {
        connections.acquire();
        try {
            backlog.save(lease, bookmarks);
            subscriptions.advance(lease, page);
        } finally {
            connections.release();
        }
    }
}
