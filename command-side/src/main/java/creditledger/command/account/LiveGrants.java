package creditledger.command.account;

import static java.util.Objects.requireNonNull;

import creditledger.api.event.AccountEvent;
import creditledger.api.value.Allocation;
import creditledger.api.value.Grant;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Posting;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An account's grants that still have credits. One that has none departs, and stays only in the store. */
final class LiveGrants {
    private final Map<String, LiveGrant> byId = new HashMap<>(2);

    // These two cover only grants with free credits.
    private final NavigableSet<Grant> spendable = new TreeSet<>(Grant.SPENDING_ORDER);
    private final ExpiryCalendar calendar = new ExpiryCalendar();

    private record Change(long free, long pinned) {
        static final Change NONE = new Change(0, 0);

        Change plus(Change other) {
            return new Change(free + other.free, pinned + other.pinned);
        }
    }

    @Nullable
    LiveGrant find(String grantId) {
        return byId.get(grantId);
    }

    LiveGrant get(String grantId) {
        return requireNonNull(byId.get(grantId), grantId);
    }

    /** What is free in a grant, which is nothing once it has departed. */
    long free(String grantId) {
        LiveGrant live = byId.get(grantId);
        return live == null ? 0 : live.free();
    }

    int size() {
        return byId.size();
    }

    Stream<LiveGrant> oldestFirst() {
        return byId.values().stream()
                .sorted(Comparator.comparingLong(grant -> grant.terms().sequence()));
    }

    /** Free credits in spending order, up to an amount. */
    List<Allocation> draw(long amount) {
        return Credits.take(
                spendable.stream()
                        .map(grant -> new Allocation(grant.id(), get(grant.id()).free()))
                        .iterator(),
                amount);
    }

    @Nullable
    Grant nextToExpire() {
        return calendar.first();
    }

    Stream<Grant> dueAt(Instant time) {
        return calendar.dueAt(time);
    }

    /** What the next expiry will be once the event is applied. */
    @Nullable
    NextExpiry nextExpiryAfter(AccountEvent event) {

        TreeMap<Instant, Long> changed = new TreeMap<>();
        forEachChange(event, (terms, change) -> {
            if (terms.expiresAt() != null) {
                changed.merge(terms.expiresAt(), change.free(), Long::sum);
            }
        });
        return calendar.nextAfter(changed);
    }

    void apply(AccountEvent event) {
        forEachChange(event, (terms, change) -> {
            LiveGrant before = byId.getOrDefault(terms.id(), new LiveGrant(terms, 0, 0));
            put(new LiveGrant(terms, before.free() + change.free(), before.pinned() + change.pinned()));
        });
    }

    void put(LiveGrant grant) {
        Grant terms = grant.terms();
        LiveGrant before = grant.free() + grant.pinned() == 0 ? byId.remove(terms.id()) : byId.put(terms.id(), grant);
        long freeBefore = before == null ? 0 : before.free();
        if (freeBefore == 0 && grant.free() > 0) {
            spendable.add(terms);
        } else if (freeBefore > 0 && grant.free() == 0) {
            spendable.remove(terms);
        }
        calendar.update(terms, freeBefore, grant.free());
    }

    /** Nets the postings first, because credits may pass through a departed grant without bringing it back. */
    private void forEachChange(AccountEvent event, BiConsumer<Grant, Change> action) {
        Map<String, Grant> stated = termsIn(event);
        Map<String, Change> changes = new HashMap<>(4);
        stated.keySet().forEach(grantId -> changes.put(grantId, Change.NONE));
        for (Posting posting : event.postings()) {
            changes.merge(
                    posting.grantId(), new Change(posting.availableChange(), posting.pinnedChange()), Change::plus);
        }
        changes.forEach((grantId, change) -> {
            Grant terms = stated.get(grantId);
            if (terms != null || !change.equals(Change.NONE)) {
                action.accept(terms == null ? get(grantId).terms() : terms, change);
            }
        });
    }

    private static Map<String, Grant> termsIn(AccountEvent event) {
        Grant grant = event.grant();
        if (!event.restoredGrants().isEmpty()) {
            return Stream.concat(event.restoredGrants().stream(), Stream.ofNullable(grant))
                    .collect(Collectors.toMap(Grant::id, terms -> terms));
        }
        return grant == null ? Map.of() : Map.of(grant.id(), grant);
    }
}
