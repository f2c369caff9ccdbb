package creditledger.system.faults.check;

import creditledger.system.faults.check.Violation.Promise;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The first few violations of each promise. */
final class Verdict {
    private static final int EXAMPLES = 3;

    private final Map<Promise, List<Violation>> found = new EnumMap<>(Promise.class);

    void require(boolean kept, Promise promise, Object where) {
        if (!kept) {
            broken(promise, where);
        }
    }

    void broken(Promise promise, Object where) {
        List<Violation> examples = found.computeIfAbsent(promise, first -> new ArrayList<>());
        if (examples.size() < EXAMPLES) {
            examples.add(new Violation(promise, where.toString()));
        }
    }

    List<Violation> violations() {
        return found.values().stream().flatMap(List::stream).toList();
    }
}
