package creditledger.command.account.state;

import creditledger.api.value.Allocation;
import creditledger.api.value.Grant;
import creditledger.api.value.LabelFilter;
import creditledger.command.account.state.LiveGrants.GrantChange;
import creditledger.command.account.state.LiveGrants.LiveGrant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;

/** The free credits in spending order. Each restriction has a queue, so a draw passes no grant that it may not use. */
public final class SpendingQueues {
    private final Queue unrestricted = new Queue();
    private final Map<LabelFilter, Queue> restricted = new HashMap<>(0);
    private final ToLongFunction<String> freeIn;

    private static final class Queue {
        final NavigableSet<Grant> withFreeCredits = new TreeSet<>(Grant.SPENDING_ORDER);
        long free;
        int liveGrants;
    }

    SpendingQueues(ToLongFunction<String> freeIn) {
        this.freeIn = freeIn;
    }

    /** How many free credits an operation with these labels may use. */
    public long freeFor(Map<String, String> labels) {
        long free = unrestricted.free;
        for (Queue queue : restrictedTo(labels)) {
            free += queue.free;
        }
        return free;
    }

    /** The first of those credits, up to an amount. */
    public List<Allocation> firstFor(Map<String, String> labels, long amount) {
        List<Grant> grants = firstOf(unrestricted, amount);
        for (Queue queue : restrictedTo(labels)) {
            grants.addAll(firstOf(queue, amount));
        }
        grants.sort(Grant.SPENDING_ORDER);
        return Credits.take(
                grants.stream()
                        .map(grant -> new Allocation(grant.id(), freeIn.applyAsLong(grant.id())))
                        .iterator(),
                amount);
    }

    /** The restrictions of the grants that have credits, free or not. */
    Set<LabelFilter> restrictions() {
        return restricted.keySet();
    }

    private List<Queue> restrictedTo(Map<String, String> labels) {
        List<Queue> queues = new ArrayList<>();
        restricted.forEach((restriction, queue) -> {
            if (restriction.matches(labels)) {
                queues.add(queue);
            }
        });
        return queues;
    }

    private List<Grant> firstOf(Queue queue, long amount) {
        List<Grant> grants = new ArrayList<>(1);
        Iterator<Grant> next = queue.withFreeCredits.iterator();
        for (long left = amount; left > 0 && next.hasNext(); ) {
            Grant grant = next.next();
            grants.add(grant);
            left -= freeIn.applyAsLong(grant.id());
        }
        return grants;
    }

    /** {@code arrivals} is 1 if the grant has just become live, and -1 if it has just been used up. */
    void apply(GrantChange change, int arrivals) {
        LiveGrant before = change.before();
        LiveGrant after = change.after();
        LabelFilter restriction = after.terms().appliesTo();
        Queue queue = restriction == null ? unrestricted : restricted.computeIfAbsent(restriction, any -> new Queue());
        if ((before.free() > 0) != (after.free() > 0) || !before.terms().equals(after.terms())) {
            queue.withFreeCredits.remove(before.terms());
            if (after.free() > 0) {
                queue.withFreeCredits.add(after.terms());
            }
        }
        queue.free += change.inFree();
        queue.liveGrants += arrivals;
        if (restriction != null && queue.liveGrants == 0) {
            restricted.remove(restriction);
        }
    }
}
