package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;
import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.event.OperationEvent;
import creditledger.api.value.LimitCount;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import java.time.Instant;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** An account's operations, and which entry may come when in the life of each. */
final class OperationFold {
    private static final Set<EntryType> NEED_A_HOLD =
            EnumSet.of(EntryType.EXTENDED, EntryType.CAPTURED, EntryType.RELEASED, EntryType.RESERVATION_EXPIRED);

    private final Map<String, ReplayedOperation> byId = new HashMap<>();

    void resume(ReplayedOperation.OpenHold hold) {
        byId.put(hold.operation().id(), new ReplayedOperation(hold));
    }

    void apply(Entry entry, OperationEvent event, LimitFold limits) {
        ReplayedOperation operation = byId.get(event.operationId());
        boolean opens = event.operation().sequence() == entry.sequence();
        if (event.type() == EntryType.RESERVED || (event.type() == EntryType.CHARGED && opens)) {
            check(
                    operation == null
                            || (!operation.state().open()
                                    && operation.state().captured() == 0
                                    && !operation.state().billedNothing()),
                    "bills an operation again");
            operation = ReplayedOperation.opening(event.operationId(), entry.sequence(), event.labels());
            byId.put(event.operationId(), operation);
        } else if (operation == null) {
            throw new InvalidEntryException("names an operation that was never opened");
        } else if (event.type() == EntryType.CHARGED) {
            OperationStatus status = operation.state().status();
            check(status == OperationStatus.EXPIRED || status == OperationStatus.RELEASED, "bills an operation again");
        } else if (NEED_A_HOLD.contains(event.type())) {
            check(operation.state().open(), "settles a hold that has ended");
            boolean live =
                    entry.recordedAt().isBefore(requireNonNull(operation.state().expiresAt()));
            check(
                    live != (event.type() == EntryType.RESERVATION_EXPIRED),
                    "is on the wrong side of its hold's deadline");
        }
        operation.apply(entry, event, limits);
    }

    /** An allowance has renewed, and these of its grants go on with credits held. */
    void markHeldOver(List<String> grantIds) {
        if (!grantIds.isEmpty()) {
            Set<String> ids = Set.copyOf(grantIds);
            byId.values().forEach(operation -> operation.markHeldOver(ids));
        }
    }

    Map<String, Long> heldOverBy(String id) {
        return requireNonNull(byId.get(id)).heldOver();
    }

    List<ReplayedOperation.OpenHold> open() {
        return byId.values().stream()
                .filter(operation -> operation.state().open())
                .map(ReplayedOperation::asHold)
                .sorted(Comparator.<ReplayedOperation.OpenHold, Instant>comparing(
                                hold -> requireNonNull(hold.operation().expiresAt()))
                        .thenComparingLong(hold -> hold.operation().sequence()))
                .toList();
    }

    Stream<Instant> deadlines() {
        return byId.values().stream()
                .map(ReplayedOperation::state)
                .filter(Operation::open)
                .map(hold -> requireNonNull(hold.expiresAt()));
    }

    int size() {
        return byId.size();
    }

    boolean has(String id) {
        return byId.containsKey(id);
    }

    boolean forgetIfEnded(String id) {
        ReplayedOperation operation = byId.get(id);
        return operation != null && !operation.state().open() && byId.remove(id, operation);
    }

    void recall(Operation ended, List<LimitCount> counts) {
        byId.put(ended.id(), new ReplayedOperation(ended, counts));
    }
}
