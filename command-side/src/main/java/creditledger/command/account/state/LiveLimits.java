package creditledger.command.account.state;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent.LimitChanged;
import creditledger.api.value.LimitCount;
import creditledger.api.value.Limits;
import creditledger.api.value.SpendingLimit;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An account's spending limits, with the counts of the latest window in which each counted something. */
public final class LiveLimits {
    private final Map<String, LiveLimit> byId = new TreeMap<>();

    /** A limit and its counts, by the value of its {@code per} label. The shared count is under the empty value. */
    public record LiveLimit(SpendingLimit terms, Instant resetsAt, Map<String, Long> used) {
        private static final String SHARED = "";

        /** The count that an operation with these labels would add to now. None of it is that operation's. */
        public LimitCount countFor(Map<String, String> labels, Instant now) {
            boolean current = now.isBefore(resetsAt);
            String value = terms.per() == null ? null : labels.get(terms.per());
            if (value != null && current && isFull() && !used.containsKey(value)) {
                value = null;
            }
            long count = current ? used.getOrDefault(requireNonNullElse(value, SHARED), 0L) : 0;
            return new LimitCount(
                    terms.id(), terms.sequence(), value, count, 0, current ? resetsAt : terms.resetAfter(now));
        }

        private boolean isFull() {
            return used.size() - (used.containsKey(SHARED) ? 1 : 0) >= Limits.COUNTED_VALUES;
        }
    }

    public @Nullable SpendingLimit find(String limitId) {
        LiveLimit limit = byId.get(limitId);
        return limit == null ? null : limit.terms();
    }

    /** The limits that count an operation with these labels, in the order of their ids. */
    public List<LiveLimit> covering(Map<String, String> labels) {
        if (byId.isEmpty()) {
            return List.of();
        }
        List<LiveLimit> covering = new ArrayList<>(byId.values());
        covering.removeIf(limit -> !limit.terms().covers(labels));
        return covering;
    }

    public int size() {
        return byId.size();
    }

    int counts() {
        int counts = 0;
        for (LiveLimit limit : byId.values()) {
            counts += limit.used().size();
        }
        return counts;
    }

    void apply(Entry entry) {
        if (entry.event() instanceof LimitChanged change) {
            apply(change);
        }
        for (LimitCount count : entry.counts()) {
            LiveLimit limit = requireNonNull(byId.get(count.limitId()));
            if (!limit.resetsAt().equals(count.resetsAt())) {
                limit = new LiveLimit(limit.terms(), count.resetsAt(), new HashMap<>());
                byId.put(count.limitId(), limit);
            }
            limit.used().put(requireNonNullElse(count.value(), LiveLimit.SHARED), count.used());
        }
    }

    private void apply(LimitChanged change) {
        SpendingLimit terms = change.limit();
        LiveLimit before = byId.remove(terms.id());
        if (!change.removed()) {

            byId.put(
                    terms.id(),
                    before != null && before.terms().sequence() == terms.sequence()
                            ? new LiveLimit(terms, before.resetsAt(), before.used())
                            : new LiveLimit(terms, Instant.EPOCH, new HashMap<>()));
        }
    }

    void put(LiveLimit stored) {
        byId.put(stored.terms().id(), new LiveLimit(stored.terms(), stored.resetsAt(), new HashMap<>(stored.used())));
    }

    List<LiveLimit> snapshot() {
        return byId.values().stream()
                .map(limit -> new LiveLimit(limit.terms(), limit.resetsAt(), Map.copyOf(limit.used())))
                .toList();
    }
}
