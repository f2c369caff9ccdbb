package creditledger.reconciliation.replay;

import creditledger.api.value.Allocation;
import creditledger.api.value.Posting;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Credits in the order in which they came, with neighbours from one grant joined. */
final class CreditQueue {
    private final ArrayDeque<Allocation> allocations;

    CreditQueue(List<Allocation> credits) {
        allocations = new ArrayDeque<>(credits);
    }

    void add(Posting posting) {
        Allocation last = allocations.peekLast();
        long joined = last != null && last.grantId().equals(posting.grantId())
                ? allocations.removeLast().amount()
                : 0;
        allocations.addLast(new Allocation(posting.grantId(), joined + posting.amount()));
    }

    void takeOldest(Posting posting) {
        take(allocations.pollFirst(), posting, allocations::addFirst);
    }

    void takeNewest(Posting posting) {
        take(allocations.pollLast(), posting, allocations::addLast);
    }

    List<Allocation> toList() {
        return List.copyOf(allocations);
    }

    private static void take(@Nullable Allocation from, Posting posting, Consumer<Allocation> putBack) {
        if (from == null || !from.grantId().equals(posting.grantId()) || from.amount() < posting.amount()) {
            throw new InvalidEntryException("moves credits that its operation does not have");
        }
        if (from.amount() > posting.amount()) {
            putBack.accept(new Allocation(from.grantId(), from.amount() - posting.amount()));
        }
    }
}
