package creditledger.notifications.webhook;

import static java.util.Objects.requireNonNullElse;

import creditledger.store.FeedItem;
import creditledger.store.StoredEntry;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Some of one account's messages, sent one after another until one fails or the delivery is cut short. */
final class AccountDelivery {
    private static final Logger LOG = LoggerFactory.getLogger(AccountDelivery.class);
    private static final String OWN_FAULT = "The ledger could not read or send the entry. Its log says why";

    /** An allowance for the thread and the connection of a request that waits for its answer. */
    private static final long REQUEST_BYTES = 16 << 10;

    private final Endpoint endpoint;
    private final DeliveryCursor start;

    /** Its {@code clear} is atomic, so the sending thread cannot take a later entry meanwhile and leave a gap. */
    private final LinkedBlockingQueue<FeedItem> unsent;

    private final Thresholds.History thresholds;
    private final long end;

    private volatile DeliveryCursor cursor;
    private volatile int entryBytes;
    private boolean inBacklog;

    /** The first entry of the step that is being sent, or null between steps. */
    private @Nullable StoredEntry stepStart;

    /**
     * @param entries the account's, from the cursor on, with no gap
     * @param stepStart the entry that began the step of the first of them, if that is an earlier one
     */
    AccountDelivery(
            Endpoint endpoint,
            DeliveryCursor start,
            boolean inBacklog,
            List<FeedItem> entries,
            @Nullable StoredEntry stepStart,
            Thresholds.History thresholds) {
        this.endpoint = endpoint;
        this.start = start;
        this.cursor = start;
        this.inBacklog = inBacklog;
        this.unsent = new LinkedBlockingQueue<>(entries);
        this.stepStart = stepStart;
        this.thresholds = thresholds;
        this.end = entries.get(entries.size() - 1).stored().sequence() + 1;
        this.entryBytes = entries.get(0).stored().payload().length();
    }

    String account() {
        return start.account();
    }

    boolean isRetry() {
        return start.attempts() > 0;
    }

    /** What the delivery holds while it waits for an answer, besides its unsent entries. */
    long bytes() {
        return REQUEST_BYTES + (long) entryBytes;
    }

    void send(Sender sender, BooleanSupplier allowed) {
        try {
            sendInOrder(sender, allowed);
        } catch (RuntimeException e) {
            if (!OWN_FAULT.equals(cursor.error())) {
                LOG.warn("An entry of {} cannot be sent to the webhook {}: {}", account(), endpoint, e.toString());
            }
            cursor = cursor.failed(OWN_FAULT);
        }
    }

    private void sendInOrder(Sender sender, BooleanSupplier allowed) {
        for (FeedItem item; (item = unsent.poll()) != null; ) {
            StoredEntry stored = item.stored();
            entryBytes = stored.payload().length();
            for (Message message : messagesOf(item)) {
                cursor = cursor.movedTo(stored.sequence(), message.part());
                if (!allowed.getAsBoolean()) {
                    return;
                }
                String error = sender.send(endpoint, message);
                if (error != null) {
                    cursor = cursor.failed(error);
                    return;
                }
            }
            cursor = cursor.movedTo(stored.sequence() + 1, 0);
        }
    }

    private List<Message> messagesOf(FeedItem item) {
        StoredEntry first = requireNonNullElse(stepStart, item.stored());
        stepStart = item.stepSize() == 0 ? first : null;
        return Message.of(item, first, thresholds).stream()
                .filter(message -> endpoint.types().contains(message.type()) && !start.isPast(message))
                .toList();
    }

    /** Lets go of the entries that are not on their way yet. The backlog reads them again. */
    void cutShort() {
        unsent.clear();
    }

    /** What the backlog must be told before the subscription moves past this delivery's entries, if anything. */
    Optional<DeliveryCursor> progressToSave(boolean ended) {
        DeliveryCursor now = cursor;
        boolean changed = inBacklog ? ended && !now.equals(start) : now.sequence() < end;
        inBacklog |= changed;
        return changed ? Optional.of(now) : Optional.empty();
    }
}
