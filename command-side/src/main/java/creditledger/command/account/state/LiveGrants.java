package creditledger.command.account.state;

import static java.util.Objects.requireNonNull;

import creditledger.api.event.AccountEvent;
import creditledger.api.event.GrantEvent.GrantExtended;
import creditledger.api.value.Allocation;
import creditledger.api.value.Grant;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Posting;
import creditledger.command.account.state.Schedule.Item;
import creditledger.command.account.state.Schedule.Kind;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An account's grants that still have credits. One that has none departs, and stays only in the store. */
public final class LiveGrants {
    private final Map<String, LiveGrant> byId = new HashMap<>(2);

    // These two cover only grants with free credits.
    private final NavigableSet<Grant> spendable = new TreeSet<>(Grant.SPENDING_ORDER);
    private final NavigableMap<Instant, Long> freeByExpiry = new TreeMap<>();

    private final Schedule schedule;

    private record Change(long free, long pinned) {
        static final Change NONE = new Change(0, 0);

        Change plus(Change other) {
            return new Change(free + other.free, pinned + other.pinned);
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

    /** What is free in a grant, which is nothing once it has departed. */
    public long free(String grantId) {
        LiveGrant live = byId.get(grantId);
        return live == null ? 0 : live.free();
    }

    public int size() {
        return byId.size();
    }

    Stream<LiveGrant> oldestFirst() {
        return byId.values().stream()
                .sorted(Comparator.comparingLong(grant -> grant.terms().sequence()));
    }

    /** Free credits in spending order, up to an amount. */
    public List<Allocation> firstFree(long amount) {
        return Credits.take(
                spendable.stream()
                        .map(grant -> new Allocation(grant.id(), get(grant.id()).free()))
                        .iterator(),
                amount);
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
        if (event instanceof GrantExtended extended && byId.containsKey(extended.operationId())) {
            LiveGrant grant = get(extended.operationId());
            Stream.ofNullable(grant.terms().expiresAt()).forEach(time -> changed.merge(time, -grant.free(), Long::sum));
            Stream.ofNullable(extended.grant().expiresAt())
                    .forEach(time -> changed.merge(time, grant.free(), Long::sum));
        }
        changed.replaceAll((time, change) -> change + freeByExpiry.getOrDefault(time, 0L));
        // Of the instants that do not change, only the first can be next.
        for (var free : freeByExpiry.entrySet()) {
            if (changed.putIfAbsent(free.getKey(), free.getValue()) == null) {
                break;
            }
        }
        for (var free : changed.entrySet()) {
            if (free.getValue() > 0) {
                return new NextExpiry(free.getKey(), free.getValue());
            }
        }
        return null;
    }

    void apply(AccountEvent event) {
        forEachChange(event, (terms, change) -> {
            LiveGrant before = byId.getOrDefault(terms.id(), new LiveGrant(terms, 0, 0));
            if (event instanceof GrantExtended) {
                // The expiry is part of the key by which the grant is found in the spending order and the schedule.
                put(new LiveGrant(before.terms(), 0, 0));
            }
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
        if (terms.expiresAt() != null && freeBefore != grant.free()) {
            trackExpiry(
                    new Item(terms.expiresAt(), Kind.GRANT_EXPIRY, terms.sequence(), terms.id()),
                    freeBefore,
                    grant.free());
        }
    }

    private void trackExpiry(Item expiry, long freeBefore, long freeNow) {
        if (freeBefore == 0) {
            schedule.add(expiry);
        } else if (freeNow == 0) {
            schedule.remove(expiry);
        }
        freeByExpiry.merge(expiry.at(), freeNow - freeBefore, (free, more) -> free + more == 0 ? null : free + more);
    }

    /** Nets the postings first, because credits may pass through a departed grant without bringing it back. */
    private void forEachChange(AccountEvent event, BiConsumer<Grant, Change> action) {
        Map<String, Grant> stated = termsIn(event);
        Map<String, Change> changes = new HashMap<>(4);
        stated.keySet().forEach(grantId -> changes.put(grantId, Change.NONE));
        for (Posting posting : event.postings()) {
            if (posting.ofAGrant()) {
                changes.merge(
                        posting.grantId(), new Change(posting.availableChange(), posting.pinnedChange()), Change::plus);
            }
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

    /** A grant that still has credits, free or pinned by holds and budgets. */
    public record LiveGrant(Grant terms, long free, long pinned) {
        public LiveGrant {
            if (free < 0 || pinned < 0) {
                throw new IllegalStateException("Grant " + terms.id() + " would be overdrawn");
            }
        }
    }
}
