package creditledger.client;

import static java.util.Objects.requireNonNullElse;

import creditledger.client.model.AuthorizeBody;
import creditledger.client.model.CaptureBody;
import creditledger.client.model.EntryView;
import creditledger.client.model.ExtendBody;
import creditledger.client.model.Operation;
import creditledger.client.model.ReleaseBody;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A reservation, and how long it is sure to last: its time to live, counted on the local clock from when the request
 * that set it was first sent. The ledger's own deadline is never earlier, whatever the two clocks show.
 */
final class HoldKeeper {
    private static final String HELD = "held";
    private static final Map<String, String> END_BY_REFUSAL = Map.of(
            "reservation_captured",
            "captured",
            "reservation_released",
            "released",
            "reservation_expired",
            "expired",
            "reservation_superseded",
            "unknown",
            "operation_not_found",
            "unknown");

    private final Transport transport;
    private final EntryView opening;
    private final Duration ttl;
    private volatile long renewedAt;
    private volatile String status;
    private long authorized;
    private long captured;

    private HoldKeeper(Transport transport, Written reserved, long sentAt) {
        this.transport = transport;
        this.opening = reserved.entry();
        this.ttl = Duration.between(opening.getRecordedAt(), opening.getExpiresAt());
        // A replay may be of a request from long ago.
        this.renewedAt = reserved.replayed() ? sentAt - ttl.toNanos() : sentAt;
        this.status = requireNonNullElse(reserved.operationStatus(), HELD);
        this.authorized = opening.getAmount();
    }

    /** A key that replays a decline or an uncaptured hold gives way to {@code after-<sequence>}, which all reruns share. */
    static HoldKeeper authorize(Transport transport, String account, AuthorizeBody body, @Nullable String key) {
        long sentAt = System.nanoTime();
        Written reserved;
        try {
            reserved = new Account(transport, account, key).authorize(body);
        } catch (LedgerException.Refused refusal) {
            if (key == null || !refusal.replayed()) {
                throw refusal;
            }
            return authorize(
                    transport, account, body, "after-" + refusal.problem().getSequence());
        }
        try {
            return new HoldKeeper(transport, reserved, sentAt).confirmed();
        } catch (LedgerException.HoldEnded ended) {
            if (key == null || !reserved.replayed() || ended.end().equals("captured")) {
                throw ended;
            }
            return authorize(
                    transport, account, body, "after-" + reserved.entry().getSequence());
        }
    }

    String account() {
        return opening.getAccount();
    }

    String id() {
        return opening.getOperationId();
    }

    synchronized long held() {
        return authorized - captured;
    }

    synchronized long captured() {
        return captured;
    }

    Optional<LedgerException.HoldEnded> ended() {
        boolean live = status.equals(HELD) && !timeLeft().isNegative();
        return live
                ? Optional.empty()
                : Optional.of(new LedgerException.HoldEnded(id(), status.equals(HELD) ? "unknown" : status));
    }

    /** Empty once the ledger has said that the hold has ended. */
    Optional<Duration> timeToHeartbeat() {
        Duration due = longer(timeLeft().minus(ttl.multipliedBy(2).dividedBy(3)), ttl.dividedBy(10));
        return status.equals(HELD) ? Optional.of(due) : Optional.empty();
    }

    /** For a call that is retried for as long as the hold lasts, if that is longer than usual. */
    Transport whileItLasts() {
        return transport.withRetryFor(longer(transport.retryFor(), timeLeft()));
    }

    void renew() {
        long sentAt = System.nanoTime();
        // A connection that hangs must leave time for another attempt.
        Duration attempt = longer(ttl.dividedBy(3), Duration.ofSeconds(1));
        Account withShortTimeout = new Account(
                attempt.compareTo(transport.timeout()) < 0 ? transport.withTimeout(attempt) : transport,
                account(),
                null);
        change(() -> withShortTimeout.extend(id(), extension().ttlSeconds((int) ttl.toSeconds())));
        renewedAt = sentAt;
    }

    void add(long amount) {
        change(() -> holder(null).extend(id(), extension().amount(amount)));
    }

    void capturePart(Bill.Part part) {
        change(() -> holder(part.idempotencyKey())
                .capture(id(), new CaptureBody().amount(part.amount())._final(false)));
    }

    /** It names this hold, so that it cannot end a later one under the same id, however late it arrives. */
    void release() {
        if (ended().isEmpty()) {
            holder(null).release(id(), new ReleaseBody().reservationSequence(opening.getSequence()));
        }
    }

    private HoldKeeper confirmed() {
        if (ended().isPresent()) {
            renew();
        }
        ended().ifPresent(end -> {
            throw end;
        });
        return this;
    }

    private void change(Supplier<Written> call) {
        if (!status.equals(HELD)) {
            throw new LedgerException.HoldEnded(id(), status);
        }
        try {
            note(call.get().entry().getOperation());
        } catch (LedgerException.Refused refusal) {
            String end = END_BY_REFUSAL.get(refusal.code());
            if (end == null) {
                throw refusal;
            }
            status = end;
            throw new LedgerException.HoldEnded(id(), end);
        }
    }

    /** Answers can overtake each other, and neither of these sums ever falls. */
    private synchronized void note(Operation operation) {
        authorized = Math.max(authorized, operation.getHeld() + operation.getCaptured());
        captured = Math.max(captured, operation.getCaptured());
    }

    private Account holder(@Nullable String key) {
        return new Account(transport, account(), key);
    }

    private ExtendBody extension() {
        return new ExtendBody().reservationSequence(opening.getSequence());
    }

    private Duration timeLeft() {
        return ttl.minus(Transport.since(renewedAt));
    }

    private static Duration longer(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? other : one;
    }
}
