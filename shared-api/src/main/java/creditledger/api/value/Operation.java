package creditledger.api.value;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A reservation or a charge, as it stands after an entry.
 *
 * @param sequence the entry that opened it; an id that is used again starts a new operation
 * @param captureSequence the latest entry that captured credits, or 0
 * @param expiresAt the hold's deadline; a charge has none
 * @param refundable the captured credits not yet refunded, oldest first; listed only once the hold has ended, so that
 *     a partial capture does not repeat those before it
 * @param outcomeAt as of when it has completed or failed
 * @param billedNothing whether it was billed, which uses up its id, although no credit could be taken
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
        List<Allocation> refundable,
        @Nullable Instant outcomeAt,

        @JsonInclude(JsonInclude.Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
        boolean billedNothing,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, String> labels) {

    public Operation {
        labels = Labels.sorted(labels);
    }

    public static Operation reserved(
            String id, long sequence, long amount, Instant expiresAt, Map<String, String> labels) {
        return new Operation(
                id, sequence, OperationStatus.HELD, amount, 0, 0, 0, expiresAt, null, List.of(), null, false, labels);
    }

    public static Operation charged(
            String id, long sequence, long amount, List<Allocation> credits, Map<String, String> labels) {
        return new Operation(
                id,
                sequence,
                OperationStatus.CAPTURED,
                0,
                amount,
                0,
                amount > 0 ? sequence : 0,
                null,
                null,
                credits,
                null,
                amount == 0,
                labels);
    }

    public boolean open() {
        return status == OperationStatus.HELD;
    }

    public boolean billed() {
        return captured > 0 || billedNothing;
    }

    /** The status, counting a deadline that has passed but is not yet recorded. */
    public OperationStatus statusAt(Instant time) {
        return open() && expiresAt != null && !time.isBefore(expiresAt) ? OperationStatus.EXPIRED : status;
    }

    public Operation afterExtension(long more, Instant deadline) {
        return new Operation(
                id,
                sequence,
                status,
                held + more,
                captured,
                refunded,
                captureSequence,
                deadline,
                outcome,
                refundable,
                outcomeAt,
                billedNothing,
                labels);
    }

    /** What is captured past the hold was never held. */
    public Operation afterCapture(long amount, long entry) {
        return new Operation(
                id,
                sequence,
                status,
                Math.max(0, held - amount),
                captured + amount,
                refunded,
                amount > 0 ? entry : captureSequence,
                expiresAt,
                outcome,
                refundable,
                outcomeAt,
                billedNothing,
                labels);
    }

    public Operation afterEnd(OperationStatus how, List<Allocation> credits) {
        return with(how, refunded, credits, billedNothing);
    }

    /** Billed after its hold had ended. {@code credits} are all that it could now refund. */
    public Operation afterLateCharge(long amount, long entry, List<Allocation> credits) {
        return afterCapture(amount, entry).with(OperationStatus.CAPTURED, refunded, credits, captured + amount == 0);
    }

    public Operation afterRefund(long amount, List<Allocation> left) {
        return with(status, refunded + amount, open() ? List.of() : left, billedNothing);
    }

    /** Of the ends that are reported the latest by time stands, and of two at one time the later to arrive. */
    public Operation afterReport(Outcome reported, Instant time) {
        if (reported == Outcome.STARTED) {
            return outcome == null ? withOutcome(reported, null) : this;
        }
        return outcomeAt != null && time.isBefore(outcomeAt) ? this : withOutcome(reported, time);
    }

    public Operation withOutcome(Outcome how, @Nullable Instant asOf) {
        return new Operation(
                id,
                sequence,
                status,
                held,
                captured,
                refunded,
                captureSequence,
                expiresAt,
                how,
                refundable,
                asOf,
                billedNothing,
                labels);
    }

    private Operation with(OperationStatus how, long allRefunded, List<Allocation> credits, boolean nothing) {
        return new Operation(
                id,
                sequence,
                how,
                how == OperationStatus.HELD ? held : 0,
                captured,
                allRefunded,
                captureSequence,
                expiresAt,
                outcome,
                credits,
                outcomeAt,
                nothing,
                labels);
    }
}
