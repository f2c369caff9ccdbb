package creditledger.store;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonFormat.Shape;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.OperationEvent.CreditsCaptured;
import creditledger.api.event.OperationEvent.CreditsCharged;
import creditledger.api.event.OperationEvent.CreditsReserved;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Posting;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The stored forms of the three events that make up nearly all of a ledger. Each has one grant, and leaves out all that
 * follows from the rest, which takes a third off its payload. What {@link #toEvent} makes of a form must never change.
 */
sealed interface ShortEvent {
    /** The event of the entry that has this sequence. */
    AccountEvent toEvent(long sequence, Map<String, String> labels);

    /** Null unless a short form gives back exactly this entry's event. */
    static @Nullable ShortEvent of(Entry entry) {
        AccountEvent event = entry.event();
        ShortEvent form = nearestTo(event);
        return form != null && form.toEvent(entry.sequence(), event.labels()).equals(event) ? form : null;
    }

    private static @Nullable ShortEvent nearestTo(AccountEvent event) {
        Operation operation = event.operation();
        List<Posting> postings = event.postings();
        if (operation == null || postings.isEmpty()) {
            return null;
        }
        String id = operation.id();
        String grantId = postings.get(0).grantId();
        long amount = postings.get(0).amount();
        long released = postings.size() > 1 ? postings.get(1).amount() : 0;
        Instant deadline = operation.expiresAt();
        return switch (event.type()) {
            case RESERVED -> deadline == null ? null : new Hold(id, grantId, amount, deadline);
            case CAPTURED ->
                deadline == null ? null : new Capture(id, grantId, amount, deadline, operation.sequence(), released);
            case CHARGED -> new Charge(id, grantId, amount);
            default -> null;
        };
    }

    /** A new hold. */
    @JsonFormat(shape = Shape.ARRAY)
    record Hold(String id, String grantId, long amount, Instant expiresAt) implements ShortEvent {
        @Override
        public AccountEvent toEvent(long sequence, Map<String, String> labels) {
            return new CreditsReserved(
                    Operation.reserved(id, sequence, amount, expiresAt, labels),
                    List.of(new Posting(Move.HOLD, grantId, amount)));
        }
    }

    /** A hold's only capture, which releases the rest. The entry {@code openedAt} made the hold. */
    @JsonFormat(shape = Shape.ARRAY)
    record Capture(String id, String grantId, long amount, Instant expiresAt, long openedAt, long released)
            implements ShortEvent {
        @Override
        public AccountEvent toEvent(long sequence, Map<String, String> labels) {
            Posting capture = new Posting(Move.CAPTURE, grantId, amount);
            return new CreditsCaptured(
                    Operation.reserved(id, openedAt, amount, expiresAt, labels)
                            .afterCapture(amount, sequence)
                            .afterEnd(OperationStatus.CAPTURED, List.of(capture.credits())),
                    released == 0 ? List.of(capture) : List.of(capture, new Posting(Move.RELEASE, grantId, released)),
                    0,
                    List.of());
        }
    }

    /** A charge under a new id. */
    @JsonFormat(shape = Shape.ARRAY)
    record Charge(String id, String grantId, long amount) implements ShortEvent {
        @Override
        public AccountEvent toEvent(long sequence, Map<String, String> labels) {
            Posting charge = new Posting(Move.CHARGE, grantId, amount);
            return new CreditsCharged(
                    Operation.charged(id, sequence, amount, List.of(charge.credits()), labels), List.of(charge));
        }
    }
}
