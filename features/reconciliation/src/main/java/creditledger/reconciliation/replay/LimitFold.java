package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent.LimitChanged;
import creditledger.api.value.LimitCount;
import creditledger.api.value.Limits;
import creditledger.api.value.Operation;
import creditledger.api.value.SpendingLimit;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An account's spending limits, with their counts worked out again. */
final class LimitFold {
    private static final String SHARED = "";
    private static final String WRONG_COUNTS = "states counts of limits that its history does not give";

    private final Map<String, Counts> byId = new TreeMap<>();

    /** The field names are those of a stored snapshot, which is read into this record. */
    record Counts(SpendingLimit terms, Instant resetsAt, Map<String, Long> used) {
        Counts copy() {
            return new Counts(terms, resetsAt, new HashMap<>(used));
        }
    }

    void resume(Counts limit) {
        byId.put(limit.terms().id(), limit.copy());
    }

    void change(LimitChanged change, long sequence) {
        SpendingLimit terms = change.limit();
        Counts before = byId.remove(terms.id());
        if (change.removed()) {
            check(before != null && before.terms().equals(terms), "removes a limit that is not set");
            return;
        }
        boolean keepsCounts = before != null && before.terms().countsLike(terms);
        check(
                terms.sequence()
                        == (before != null && keepsCounts ? before.terms().sequence() : sequence),
                "keeps or drops a limit's counts against the rules");
        byId.put(
                terms.id(),
                before != null && keepsCounts
                        ? new Counts(terms, before.resetsAt(), before.used())
                        : new Counts(terms, Instant.EPOCH, new HashMap<>()));
    }

    /** Counts an entry that took an operation from one state to another. It had the {@code earlier} counts. */
    void count(Entry entry, Operation before, Operation after, List<LimitCount> earlier) {
        if (byId.isEmpty()) {
            checkUncounted(entry);
            return;
        }
        List<LimitCount> counts = new ArrayList<>();
        for (Counts limit : List.copyOf(byId.values())) {
            if (Restrictions.picks(limit.terms().where(), after.labels())) {
                long was = entry.recordedAt().isBefore(limit.resetsAt()) ? partOf(limit, earlier) : 0;
                long is = countedAfter(was, before, after);
                if (was > 0 || is > 0) {
                    counts.add(add(inWindowOf(entry, limit), after.labels(), is - was, is));
                }
            }
        }
        check(counts.equals(entry.counts()), WRONG_COUNTS);
    }

    static void checkUncounted(Entry entry) {
        check(entry.counts().isEmpty(), WRONG_COUNTS);
    }

    private static long partOf(Counts limit, List<LimitCount> earlier) {
        return earlier.stream()
                .filter(count -> count.limitSequence() == limit.terms().sequence()
                        && count.resetsAt().equals(limit.resetsAt()))
                .mapToLong(LimitCount::byOperation)
                .sum();
    }

    /** The credits that do not count are the operation's oldest, so they are captured first and come back last. */
    private static long countedAfter(long counted, Operation before, Operation after) {
        long spent = before.captured() - before.refunded();
        long uncounted = spent + before.held() - counted;
        long notRefunded = before.captured() - after.refunded();
        uncounted -= Math.max(0, Math.min(uncounted, spent) - notRefunded);
        return Math.max(0, after.captured() - after.refunded() + after.held() - uncounted);
    }

    private Counts inWindowOf(Entry entry, Counts limit) {
        if (entry.recordedAt().isBefore(limit.resetsAt())) {
            return limit;
        }
        SpendingLimit terms = limit.terms();
        Instant end = entry.counts().stream()
                .filter(count -> count.limitId().equals(terms.id()))
                .findFirst()
                .orElseThrow(() -> new InvalidEntryException(WRONG_COUNTS))
                .resetsAt();
        check(
                new Boundaries(terms.timeZone()).endsWindow(terms.every(), entry.recordedAt(), end),
                "counts in a window that is not on its limit's calendar");
        Counts fresh = new Counts(terms, end, new HashMap<>());
        byId.put(terms.id(), fresh);
        return fresh;
    }

    private static LimitCount add(Counts limit, Map<String, String> labels, long change, long byOperation) {
        SpendingLimit terms = limit.terms();
        String value = countedValue(limit, labels);
        long used = limit.used().merge(requireNonNullElse(value, SHARED), change, Long::sum);
        check(change <= 0 || used <= terms.amount(), "draws past a spending limit");
        return new LimitCount(terms.id(), terms.sequence(), value, used, byOperation, limit.resetsAt());
    }

    /** Null for the shared count. */
    private static @Nullable String countedValue(Counts limit, Map<String, String> labels) {
        String value =
                limit.terms().per() == null ? null : labels.get(limit.terms().per());
        int values = limit.used().size() - (limit.used().containsKey(SHARED) ? 1 : 0);
        return value != null && (values < Limits.COUNTED_VALUES || limit.used().containsKey(value)) ? value : null;
    }

    boolean isEmpty() {
        return byId.isEmpty();
    }

    int size() {
        return byId.isEmpty()
                ? 0
                : byId.values().stream()
                        .mapToInt(limit -> 1 + limit.used().size())
                        .sum();
    }

    List<Counts> state() {
        return byId.values().stream().map(Counts::copy).toList();
    }
}
