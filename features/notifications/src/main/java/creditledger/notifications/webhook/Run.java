package creditledger.notifications.webhook;

import creditledger.store.StoredEntry;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Some of one account's messages, sent one after another until one fails or the run is called off. */
final class Run {
    private final Endpoint endpoint;
    private final Bookmark start;
    private final List<Message> messages;
    private final long end;

    private volatile Bookmark bookmark;
    private volatile boolean over;
    private boolean begun;
    private volatile boolean calledOff;
    private boolean inBacklog;

    /** @param entries the account's, from the bookmark on, with no gap */
    Run(
            Endpoint endpoint,
            Bookmark start,
            boolean inBacklog,
            List<StoredEntry> entries,
            Thresholds.History thresholds) {
        this.endpoint = endpoint;
        this.start = start;
        this.bookmark = start;
        this.inBacklog = inBacklog;
        this.end = entries.get(entries.size() - 1).sequence() + 1;
        this.messages = entries.stream()
                .flatMap(stored ->
                        Message.of(stored.entry(), thresholds.at(stored.account(), stored.sequence())).stream())
                .filter(message -> endpoint.types().contains(message.type()) && !start.isPast(message))
                .toList();
    }

    String account() {
        return start.account();
    }

    /** Unless it was called off while it waited for a thread. */
    void deliver(Sender sender, BooleanSupplier allowed) {
        if (begin()) {
            try {
                sendInOrder(sender, allowed);
            } finally {
                over = true;
            }
        }
    }

    private synchronized boolean begin() {
        begun = true;
        return !calledOff;
    }

    private void sendInOrder(Sender sender, BooleanSupplier allowed) {
        for (Message message : messages) {
            bookmark = bookmark.movedTo(message.entry().sequence(), message.part());
            if (calledOff || !allowed.getAsBoolean()) {
                return;
            }
            String error = sender.send(endpoint, message);
            if (error != null) {
                bookmark = bookmark.failed(error);
                return;
            }
        }
        bookmark = bookmark.movedTo(end, 0);
    }

    /** No further message is sent, but one that is on its way may take its time. */
    synchronized void callOff() {
        calledOff = true;
        if (!begun) {
            over = true;
        }
    }

    boolean isOver() {
        return over;
    }

    /** What the backlog must be told before the feed moves past this run's entries, if anything. */
    Optional<Bookmark> report(boolean wasOver) {
        Bookmark now = bookmark;
        boolean news = inBacklog ? wasOver && !now.equals(start) : now.sequence() < end;
        inBacklog |= news;
        return news ? Optional.of(now) : Optional.empty();
    }
}
