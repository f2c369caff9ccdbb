package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.event.OperationEvent;
import creditledger.api.event.OperationEvent.OutcomeReported;
import creditledger.api.value.Allocation;
import creditledger.api.value.LimitCount;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Outcome;
import creditledger.api.value.Posting;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One operation, worked out from its postings. */
final class ReplayedOperation {
    private final CreditQueue pinned;
    private final CreditQueue spent;
    private Operation state;

    /** By grant, how many of the pinned credits were held when their allowance last renewed. */
    private Map<String, Long> heldOver;

    /** Those of the spending limits, as the latest entry left them. */
    private List<LimitCount> counts;

    /** The field names are those of a stored snapshot, which is read into this record. */
    record OpenHold(
            Operation operation,
            List<Allocation> pinned,
            List<Allocation> captured,
            @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, Long> heldOver,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<LimitCount> counts) {}

    /** An operation that holds nothing: a new one, or one that has ended. */
    ReplayedOperation(Operation state, List<LimitCount> counts) {
        this(new OpenHold(state, List.of(), state.refundable(), Map.of(), counts));
    }

    ReplayedOperation(OpenHold hold) {
        state = hold.operation();
        pinned = new CreditQueue(hold.pinned());
        spent = new CreditQueue(hold.captured());
        heldOver = hold.heldOver().isEmpty() ? Map.of() : new HashMap<>(hold.heldOver());
        counts = hold.counts();
    }

    static ReplayedOperation opening(String id, long sequence, Map<String, String> labels) {
        return new ReplayedOperation(
                new Operation(
                        id, sequence, OperationStatus.HELD, 0, 0, 0, 0, null, null, List.of(), null, false, labels),
                List.of());
    }

    Operation state() {
        return state;
    }

    OpenHold asHold() {
        return new OpenHold(state, pinned.toList(), spent.toList(), Map.copyOf(heldOver), counts);
    }

    Map<String, Long> heldOver() {
        return heldOver;
    }

    /** All that the operation now pins of these grants is held across a renewal. */
    void markHeldOver(Set<String> grantIds) {
        Map<String, Long> marked = new HashMap<>();
        pinned.toList().stream()
                .filter(run -> grantIds.contains(run.grantId()))
                .forEach(run -> marked.merge(run.grantId(), run.amount(), Long::sum));
        if (!marked.isEmpty()) {
            heldOver.forEach(marked::putIfAbsent);
            heldOver = marked;
        }
    }

    void apply(Entry entry, OperationEvent event, LimitFold limits) {
        check(state.labels().equals(event.labels()), "changes its operation's labels");
        Operation before = state;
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
        Operation reported = withReport(event, entry.origin().occurredAt());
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
                reported.outcome(),
                status == OperationStatus.HELD ? List.of() : spent.toList(),
                reported.outcomeAt(),
                state.billedNothing()
                        || (event.type() == EntryType.CHARGED
                                && captured == 0
                                && event.operation().billedNothing()),
                state.labels());
        check(status == OperationStatus.HELD || held == 0, "ends a hold and leaves credits in it");
        check(state.equals(event.operation()), "states an operation that its history does not give");
        limits.count(entry, before, state, counts);
        counts = entry.counts();
    }

    private void move(Posting posting) {
        switch (posting.move()) {
            case HOLD -> pinned.add(posting);
            case CAPTURE -> {
                pinned.takeOldest(posting);
                spent.add(posting);
                if (!heldOver.isEmpty()) {
                    heldOver.computeIfPresent(
                            posting.grantId(), (id, held) -> held > posting.amount() ? held - posting.amount() : null);
                }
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

    /** The state with the outcome that it should have after the event. An event with no time states its own arrival. */
    private Operation withReport(OperationEvent event, @Nullable Instant occurredAt) {
        Outcome reported = reportIn(event, occurredAt);
        if (reported == null || (reported == Outcome.STARTED && state.outcome() != null)) {
            return state;
        }
        if (reported == Outcome.STARTED) {
            return state.withOutcome(reported, null);
        }
        Instant time = occurredAt == null ? event.operation().outcomeAt() : occurredAt;
        Instant standing = state.outcomeAt();
        boolean lost = standing != null
                && (time == null
                        || time.isBefore(standing)
                        || (occurredAt == null
                                && time.equals(standing)
                                && event.operation().outcome() != reported));
        return lost ? state : state.withOutcome(reported, time);
    }

    /** A report that settles an operation has no entry but the settlement, so that entry may bring the outcome with it. */
    private static @Nullable Outcome reportIn(OperationEvent event, @Nullable Instant occurredAt) {
        if (event instanceof OutcomeReported report) {
            return report.superseded() ? null : report.reported();
        }
        Outcome implied = switch (event.type()) {
            case CAPTURED, CHARGED -> Outcome.COMPLETED;
            case RELEASED -> Outcome.FAILED;
            default -> null;
        };
        return occurredAt != null || event.operation().outcome() == implied ? implied : null;
    }
}
