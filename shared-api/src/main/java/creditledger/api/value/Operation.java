package creditledger.api.value;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reservation or a charge, as it stands after an entry. The latest one says all that a later command needs.
 *
 * @param sequence the entry that opened it; an id that is used again starts a new operation
 * @param captureSequence the latest entry that captured credits, or 0
 * @param expiresAt the hold's deadline; a charge has none
 * @param refundable the captured credits not yet refunded, oldest first; listed only once the hold has ended, so that
 *     a partial capture does not repeat those before it
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Operation(
        String id,
        long sequence,
        OperationStatus status,
        long held,
        long captured,
        long refunded,
        long captureSequence,
        @Nullable Instant expiresAt,
        @Nullable Outcome outcome,
        List<Allocation> refundable) {

    public static Operation reserved(String id, long sequence, long amount, Instant expiresAt) {
        return new Operation(id, sequence, OperationStatus.HELD, amount, 0, 0, 0, expiresAt, null, List.of());
    }

    public static Operation charged(String id, long sequence, long amount, List<Allocation> credits) {
        long capture = amount > 0 ? sequence : 0;
        return new Operation(id, sequence, OperationStatus.CAPTURED, 0, amount, 0, capture, null, null, credits);
    }

    public boolean open() {
        return status == OperationStatus.HELD;
    }

    /** The status, counting a deadline that has passed but is not yet recorded. */
    public OperationStatus statusAt(Instant time) {
        return open() && expiresAt != null && !time.isBefore(expiresAt) ? OperationStatus.EXPIRED : status;
    }

    public Operation afterExtension(long more, Instant deadline) {
        return new Operation(
                id, sequence, status, held + more, captured, refunded, captureSequence, deadline, outcome, refundable);
    }

    /** What is captured past the hold was never held. */
    public Operation afterCapture(long amount, long entry) {
        long latest = amount > 0 ? entry : captureSequence;
        return new Operation(
                id,
                sequence,
                status,
                Math.max(0, held - amount),
                captured + amount,
                refunded,
                latest,
                expiresAt,
                outcome,
                refundable);
    }

    public Operation afterEnd(OperationStatus how, List<Allocation> credits) {
        return new Operation(id, sequence, how, 0, captured, refunded, captureSequence, expiresAt, outcome, credits);
    }

    public Operation afterRefund(long amount, List<Allocation> left) {
        return new Operation(
                id,
                sequence,
                status,
                held,
                captured,
                refunded + amount,
                captureSequence,
                expiresAt,
                outcome,
                open() ? List.of() : left);
    }

    /** A late "started" never replaces an end. */
    public Operation afterReport(Outcome reported) {
        Outcome kept = reported == Outcome.STARTED && outcome != null ? outcome : reported;
        return new Operation(
                id, sequence, status, held, captured, refunded, captureSequence, expiresAt, kept, refundable);
    }
}
