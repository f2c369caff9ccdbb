package creditledger.reconciliation.replay;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.event.OperationEvent;
import creditledger.api.value.Operation;
import java.time.Instant;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An account's operations, and which entry may come when in the life of each. */
final class OperationBook {
    private static final Set<EntryType> NEED_A_HOLD =
            EnumSet.of(EntryType.EXTENDED, EntryType.CAPTURED, EntryType.RELEASED, EntryType.RESERVATION_EXPIRED);

    private final Map<String, Work> byId = new HashMap<>();

    void apply(Entry entry, OperationEvent event) {
        Work work = byId.get(event.operationId());
        if (event.type() == EntryType.RESERVED || event.type() == EntryType.CHARGED) {
            Violation.unless(
                    work == null || (!work.state().open() && work.state().captured() == 0), "bills an operation again");
            work = Work.opening(event.operationId(), entry.sequence());
            byId.put(event.operationId(), work);
        } else if (work == null) {
            throw new Violation("names an operation that was never opened");
        } else if (NEED_A_HOLD.contains(event.type())) {
            Violation.unless(work.state().open(), "settles a hold that has ended");
            boolean live =
                    entry.recordedAt().isBefore(requireNonNull(work.state().expiresAt()));
            Violation.unless(
                    live != (event.type() == EntryType.RESERVATION_EXPIRED),
                    "is on the wrong side of its hold's deadline");
        }
        work.apply(entry, event);
    }

    List<Work.OpenHold> open() {
        return byId.values().stream()
                .filter(work -> work.state().open())
                .map(Work::asHold)
                .sorted(Comparator.<Work.OpenHold, Instant>comparing(
                                hold -> requireNonNull(hold.operation().expiresAt()))
                        .thenComparingLong(hold -> hold.operation().sequence()))
                .toList();
    }

    int size() {
        return byId.size();
    }

    boolean has(String id) {
        return byId.containsKey(id);
    }

    boolean forgetIfEnded(String id) {
        Work work = byId.get(id);
        return work != null && !work.state().open() && byId.remove(id, work);
    }

    void recall(Operation ended) {
        byId.put(ended.id(), new Work(ended));
    }
}
