package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;

import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.event.OperationEvent;
import creditledger.api.event.OperationEvent.OutcomeReported;
import creditledger.api.value.Allocation;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Outcome;
import creditledger.api.value.Posting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One operation, worked out from its postings. */
final class ReplayedOperation {
    private final CreditQueue pinned = new CreditQueue(List.of());
    private final CreditQueue spent;
    private Operation state;

    /** The field names are those of a stored snapshot, which is read into this record. */
    record OpenHold(Operation operation, List<Allocation> pinned, List<Allocation> captured) {}

    /** An operation that holds nothing: a new one, or one that has ended. */
    ReplayedOperation(Operation state) {
        this.state = state;
        this.spent = new CreditQueue(state.refundable());
    }

    static ReplayedOperation opening(String id, long sequence) {
        return new ReplayedOperation(
                new Operation(id, sequence, OperationStatus.HELD, 0, 0, 0, 0, null, null, List.of()));
    }

    Operation state() {
        return state;
    }

    OpenHold asHold() {
        return new OpenHold(state, pinned.toList(), spent.toList());
    }

    void apply(Entry entry, OperationEvent event) {
        long held = state.held();
        long captured = state.captured();
        long refunded = state.refunded();
        for (Posting posting : event.postings()) {
            move(posting);
            held += Totals.pinnedChange(posting);
            captured += posting.move() == Move.CAPTURE || posting.move() == Move.CHARGE ? posting.amount() : 0;
            refunded += posting.move() == Move.REFUND ? posting.amount() : 0;
        }
        OperationStatus status = statusAfter(event);
        boolean setsDeadline = event.type() == EntryType.RESERVED || event.type() == EntryType.EXTENDED;
        state = new Operation(
                state.id(),
                state.sequence(),
                status,
                held,
                captured,
                refunded,
                captured > state.captured() ? entry.sequence() : state.captureSequence(),
                setsDeadline ? event.operation().expiresAt() : state.expiresAt(),
                outcomeAfter(event),
                status == OperationStatus.HELD ? List.of() : spent.toList());
        check(status == OperationStatus.HELD || held == 0, "ends a hold and leaves credits in it");
        check(state.equals(event.operation()), "states an operation that its history does not give");
    }

    private void move(Posting posting) {
        switch (posting.move()) {
            case HOLD -> pinned.add(posting);
            case CAPTURE -> {
                pinned.takeOldest(posting);
                spent.add(posting);
            }
            case CHARGE -> spent.add(posting);
            case RELEASE -> pinned.takeOldest(posting);
            case REFUND -> spent.takeNewest(posting);
            default -> {} // The others concern the grant alone.
        }
    }

    private OperationStatus statusAfter(OperationEvent event) {
        return switch (event.type()) {
            case CAPTURED -> event.operation().open() ? OperationStatus.HELD : OperationStatus.CAPTURED;
            case CHARGED -> OperationStatus.CAPTURED;
            case RELEASED -> OperationStatus.RELEASED;
            case RESERVATION_EXPIRED -> OperationStatus.EXPIRED;
            default -> state.status();
        };
    }

    /** A report that settles a hold has no entry but the settlement, so that entry may bring the outcome with it. */
    private @Nullable Outcome outcomeAfter(OperationEvent event) {
        if (event instanceof OutcomeReported report) {
            return report.reported() == Outcome.STARTED && state.outcome() != null
                    ? state.outcome()
                    : report.reported();
        }
        Outcome stated = event.operation().outcome();
        boolean brought = switch (event.type()) {
            case CAPTURED, CHARGED -> stated == Outcome.COMPLETED;
            case RELEASED -> stated == Outcome.FAILED;
            default -> false;
        };
        return brought ? stated : state.outcome();
    }
}
