package creditledger.command.account;

import creditledger.api.event.OperationEvent;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An account's open holds, by id and by deadline. */
final class OpenHolds {
    private static final Comparator<Hold> BY_DEADLINE = Comparator.comparing(Hold::deadline)
            .thenComparingLong(hold -> hold.operation().sequence());

    private final Map<String, Hold> byId = new HashMap<>(2);
    private final NavigableSet<Hold> byDeadline = new TreeSet<>(BY_DEADLINE);

    @Nullable
    Hold get(String operationId) {
        return byId.get(operationId);
    }

    int size() {
        return byId.size();
    }

    @Nullable
    Hold nextToExpire() {
        return byDeadline.isEmpty() ? null : byDeadline.first();
    }

    Stream<Hold> inDeadlineOrder() {
        return byDeadline.stream();
    }

    Stream<Hold> dueAt(Instant time) {
        return inDeadlineOrder().takeWhile(hold -> !hold.deadline().isAfter(time));
    }

    void apply(OperationEvent event) {
        Hold before = byId.remove(event.operationId());
        if (before != null) {
            byDeadline.remove(before);
        }
        if (event.operation().open()) {
            add((before == null ? Hold.opening(event.operation()) : before).after(event));
        }
    }

    void add(Hold hold) {
        byId.put(hold.operation().id(), hold);
        byDeadline.add(hold);
    }
}
