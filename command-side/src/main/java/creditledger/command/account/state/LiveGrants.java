package creditledger.command.account.state;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import creditledger.api.event.AccountEvent;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Posting;
import creditledger.command.account.state.Schedule.Item;
import creditledger.command.account.state.Schedule.Kind;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An account's grants that still have credits. One that is used up stays only in the store. */
public final class LiveGrants {
    private final Map<String, LiveGrant> byId = new HashMap<>(2);
    private final SpendingQueues queues = new SpendingQueues(this::free);
    private final Schedule schedule;
    private int ofAllowances;

    /** A grant that still has credits: free, pinned by holds and budgets, or waiting for its start. */
    public record LiveGrant(
            Grant terms,
            long free,
            long pinned,

            @JsonInclude(JsonInclude.Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
            long scheduled) {
        public LiveGrant {
            if (free < 0 || pinned < 0 || scheduled < 0) {
                throw new IllegalStateException("Grant " + terms.id() + " would be overdrawn");
            }
        }

        static LiveGrant empty(Grant terms) {
            return new LiveGrant(terms, 0, 0, 0);
        }

        boolean hasCredits() {
            return free + pinned + scheduled > 0;
        }

        /** The free credits that are due to expire at this time. */
        long freeUntil(Instant time) {
            return time.equals(terms.expiresAt()) ? free : 0;
        }
    }

    /** One grant before and after an event. */
    record GrantChange(LiveGrant before, LiveGrant after) {
        static GrantChange making(LiveGrant grant) {
            return new GrantChange(LiveGrant.empty(grant.terms()), grant);
        }

        String grantId() {
            return after.terms().id();
        }

        long inFree() {
            return after.free() - before.free();
        }
    }

    private record Net(long free, long pinned, long scheduled) {
        static final Net NONE = new Net(0, 0, 0);

        Net plus(Net other) {
            return new Net(free + other.free, pinned + other.pinned, scheduled + other.scheduled);
        }
    }

    LiveGrants(Schedule schedule) {
        this.schedule = schedule;
    }

    public @Nullable LiveGrant find(String grantId) {
        return byId.get(grantId);
    }

    public LiveGrant get(String grantId) {
        return requireNonNull(byId.get(grantId), grantId);
    }

    /** What is free in a grant, which is nothing once it is used up. */
    public long free(String grantId) {
        LiveGrant live = byId.get(grantId);
        return live == null ? 0 : live.free();
    }

    public SpendingQueues queues() {
        return queues;
    }

    int size() {
        return byId.size();
    }

    /** An allowance's grants are left out, so that a renewal never stands in the way of a purchase. */
    public int countTowardsLimit() {
        return byId.size() - ofAllowances;
    }

    Stream<LiveGrant> oldestFirst() {
        return byId.values().stream()
                .sorted(Comparator.comparing(
                        LiveGrant::terms,
                        Comparator.comparingLong(Grant::sequence).thenComparing(Grant::id)));
    }

    /** Nets the postings first, because credits may pass through a used-up grant without bringing it back. */
    List<GrantChange> changesBy(AccountEvent event) {
        Map<String, Grant> stated = termsIn(event);
        Map<String, Net> nets = new HashMap<>(4);
        stated.keySet().forEach(grantId -> nets.put(grantId, Net.NONE));
        for (Posting posting : event.postings()) {
            if (posting.ofAGrant()) {
                nets.merge(
                        posting.grantId(),
                        new Net(posting.availableChange(), posting.pinnedChange(), posting.scheduledChange()),
                        Net::plus);
            }
        }
        List<GrantChange> changes = new ArrayList<>(nets.size());
        nets.forEach((grantId, net) -> {
            Grant terms = stated.get(grantId);
            if (terms != null || !net.equals(Net.NONE)) {
                changes.add(change(terms == null ? get(grantId).terms() : terms, net));
            }
        });
        return changes;
    }

    private GrantChange change(Grant terms, Net net) {
        LiveGrant before = requireNonNullElseGet(byId.get(terms.id()), () -> LiveGrant.empty(terms));
        return new GrantChange(
                before,
                new LiveGrant(
                        terms,
                        before.free() + net.free(),
                        before.pinned() + net.pinned(),
                        before.scheduled() + net.scheduled()));
    }

    private static Map<String, Grant> termsIn(AccountEvent event) {
        List<Grant> grants = event.grants();
        return grants.isEmpty() && event.restoredGrants().isEmpty()
                ? Map.of()
                : Stream.concat(event.restoredGrants().stream(), grants.stream())
                        .collect(Collectors.toMap(Grant::id, terms -> terms));
    }

    void apply(GrantChange change) {
        LiveGrant after = change.after();
        int arrivals = (after.hasCredits() ? 1 : 0) - (change.before().hasCredits() ? 1 : 0);
        byId.compute(change.grantId(), (id, before) -> after.hasCredits() ? after : null);
        ofAllowances += arrivals != 0 && Ids.allowanceOf(change.grantId()) != null ? arrivals : 0;
        queues.apply(change, arrivals);
        schedule.replace(deadlineOf(change.before()), deadlineOf(after));
    }

    /** An allowance starts its own grants, and a grant with nothing free gets no entry at its expiry. */
    private static @Nullable Item deadlineOf(LiveGrant grant) {
        Grant terms = grant.terms();
        if (grant.scheduled() > 0 && Ids.allowanceOf(terms.id()) == null) {
            return new Item(requireNonNull(terms.startsAt()), Kind.GRANT_START, terms.sequence(), terms.id());
        }
        return grant.free() > 0 && terms.expiresAt() != null
                ? new Item(terms.expiresAt(), Kind.GRANT_EXPIRY, terms.sequence(), terms.id())
                : null;
    }
}
