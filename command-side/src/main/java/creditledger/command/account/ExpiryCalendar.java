package creditledger.command.account;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Grant;
import creditledger.api.value.GrantStatus;
import creditledger.api.value.NextExpiry;
import java.time.Instant;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When an account's free credits expire: the grants in order, and the credits at each instant. */
final class ExpiryCalendar {
    private static final Comparator<Grant> BY_EXPIRY = Comparator.<Grant, Instant>comparing(
                    grant -> requireNonNull(grant.expiresAt()))
            .thenComparingLong(Grant::sequence);

    private final NavigableSet<Grant> grants = new TreeSet<>(BY_EXPIRY);
    private final NavigableMap<Instant, Long> freeByExpiry = new TreeMap<>();

    @Nullable
    Grant first() {
        return grants.isEmpty() ? null : grants.first();
    }

    Stream<Grant> dueAt(Instant time) {
        return grants.stream().takeWhile(grant -> grant.statusAt(time) == GrantStatus.EXPIRED);
    }

    void update(Grant grant, long freeBefore, long freeNow) {
        if (grant.expiresAt() == null || freeBefore == freeNow) {
            return;
        }
        if (freeBefore == 0) {
            grants.add(grant);
        } else if (freeNow == 0) {
            grants.remove(grant);
        }
        freeByExpiry.merge(
                grant.expiresAt(), freeNow - freeBefore, (free, more) -> free + more == 0 ? null : free + more);
    }

    /** The next expiry if the free credits at some instants changed by so much. It uses up the map. */
    @Nullable
    NextExpiry nextAfter(NavigableMap<Instant, Long> changes) {
        changes.replaceAll((time, change) -> change + freeByExpiry.getOrDefault(time, 0L));
        // Of the instants that do not change, only the first can be next.
        for (var free : freeByExpiry.entrySet()) {
            if (changes.putIfAbsent(free.getKey(), free.getValue()) == null) {
                break;
            }
        }
        for (var free : changes.entrySet()) {
            if (free.getValue() > 0) {
                return new NextExpiry(free.getKey(), free.getValue());
            }
        }
        return null;
    }
}
