package creditledger.reconciliation.replay;

import creditledger.api.value.Allocation;
import creditledger.api.value.Posting;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Credits in the order in which they came, with neighbours from one grant joined. */
final class CreditQueue {
    private final ArrayDeque<Allocation> runs;

    CreditQueue(List<Allocation> credits) {
        runs = new ArrayDeque<>(credits);
    }

    void add(Posting posting) {
        Allocation last = runs.peekLast();
        long joined = last != null && last.grantId().equals(posting.grantId())
                ? runs.removeLast().amount()
                : 0;
        runs.addLast(new Allocation(posting.grantId(), joined + posting.amount()));
    }

    void takeOldest(Posting posting) {
        take(runs.pollFirst(), posting, runs::addFirst);
    }

    void takeNewest(Posting posting) {
        take(runs.pollLast(), posting, runs::addLast);
    }

    List<Allocation> toList() {
        return List.copyOf(runs);
    }

    private static void take(@Nullable Allocation run, Posting posting, Consumer<Allocation> putBack) {
        if (run == null || !run.grantId().equals(posting.grantId()) || run.amount() < posting.amount()) {
            throw new Violation("moves credits that its operation does not have");
        }
        if (run.amount() > posting.amount()) {
            putBack.accept(new Allocation(run.grantId(), run.amount() - posting.amount()));
        }
    }
}
