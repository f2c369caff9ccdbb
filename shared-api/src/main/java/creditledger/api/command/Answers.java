package creditledger.api.command;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The answers to a batch, in its order. Some are known at once, and the rest are found together. */
public final class Answers<Q, A> {
    private final List<Optional<A>> known = new ArrayList<>();
    private final List<Q> deferred = new ArrayList<>();

    public void add(A answer) {
        known.add(Optional.of(answer));
    }

    public void defer(Q question) {
        known.add(Optional.empty());
        deferred.add(question);
    }

    public List<Q> deferred() {
        return deferred;
    }

    /** All the answers, given those to the deferred questions in their order. */
    public List<A> with(List<A> toDeferred) {
        Iterator<A> found = toDeferred.iterator();
        List<A> answers = new ArrayList<>(known.size());
        known.forEach(answer -> answers.add(answer.orElseGet(found::next)));
        return answers;
    }
}
