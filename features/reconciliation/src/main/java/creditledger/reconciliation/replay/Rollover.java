package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;

import creditledger.api.event.AccountEvent;
import creditledger.api.region.Budget;
import creditledger.api.value.Grant;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import creditledger.reconciliation.replay.GrantFold.GrantBalance;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The grants of one allowance that end with its current period, and how much of them may carry over. */
final class Rollover {
    private static final String AGAINST_THE_CAP = "carries over other credits than the cap allows";

    private final GrantFold grants;

    /** Oldest first. */
    private Set<String> grantIds = Set.of();

    /** By grant, what has expired at the boundary that is being recorded. */
    private final Map<String, Long> expired = new HashMap<>();

    private long cap;

    /** What the cap at the last boundary still leaves for the credits that were held there. */
    private long room;

    Rollover(GrantFold grants) {
        this.grants = grants;
    }

    void resume(ReplayedAllowance.State saved, Map<String, Long> expiredSoFar) {
        grantIds = new LinkedHashSet<>(saved.grants());
        cap = saved.cap();
        room = saved.room();
        expired.putAll(expiredSoFar);
    }

    Map<String, Long> expired() {
        return Map.copyOf(expired);
    }

    void expire(AccountEvent expiry) {
        check(has(expiry.operationId()), "expires a grant of an earlier period");
        expired.merge(expiry.operationId(), expiry.amount(), Long::sum);
    }

    void extend(AccountEvent extension) {
        String id = extension.operationId();
        GrantBalance balance = grants.balanceOf(id);
        check(
                balance.free() + balance.pinned() > 0
                        && extension.postings().equals(Posting.ifAny(Move.CARRY, id, balance.free())),
                AGAINST_THE_CAP);
    }

    /** Checks what the boundary left in each grant. Returns the grants that have credits held across it. */
    List<String> renew(Grant next, long nextCap) {
        Deque<String> goingOn = new ArrayDeque<>(List.of(next.id()));
        List<String> held = new ArrayList<>();
        room = cap;
        new ArrayDeque<>(grantIds).descendingIterator().forEachRemaining(id -> {
            GrantBalance balance = grants.find(id);
            long carried = balance == null ? 0 : balance.free();
            check(carried == Math.min(room, carried + expired.getOrDefault(id, 0L)), AGAINST_THE_CAP);
            room -= carried;
            if (balance != null && !balance.terms().revoked() && carried + balance.pinned() > 0) {
                check(
                        Objects.equals(balance.terms().expiresAt(), next.expiresAt()),
                        "leaves carried or held credits without the new period's end");
                goingOn.addFirst(id);
                held.addAll(balance.pinned() > 0 ? List.of(id) : List.of());
            }
        });
        grantIds = new LinkedHashSet<>(goingOn);
        expired.clear();
        cap = nextCap;
        return held;
    }

    /**
     * Checks the credits that a hold or a budget gives back. Those that were held at the last boundary carry while
     * there is room and then expire, unless a debt or a claim takes them first.
     *
     * @param heldOver by grant, how many of a hold's credits were held there
     */
    void giveBack(AccountEvent event, Map<String, Long> heldOver) {
        boolean expires = false;
        for (var ofGrant : sumsByGrant(event).entrySet()) {
            Map<Move, Long> sums = ofGrant.getValue();
            long least = sum(sums, Move.RELEASE) > 0 ? heldOver.getOrDefault(ofGrant.getKey(), 0L) : 0;
            long most = least + sum(sums, Move.UNBUDGET);
            least += hasLotOfThisPeriod(event, ofGrant.getKey()) ? 0 : sum(sums, Move.UNBUDGET);
            least -= sum(sums, Move.UNBORROW) + sum(sums, Move.EXCHANGE_OUT) + sum(sums, Move.REVOKE);
            long judged = sum(sums, Move.CARRY) + sum(sums, Move.EXPIRE);
            check(judged >= least && judged <= most, AGAINST_THE_CAP);
            room -= sum(sums, Move.CARRY);
            expires |= sum(sums, Move.EXPIRE) > 0;
        }
        check(expires ? room == 0 : room >= 0, AGAINST_THE_CAP);
    }

    private Map<String, Map<Move, Long>> sumsByGrant(AccountEvent event) {
        Map<String, Map<Move, Long>> sums = new HashMap<>();
        for (Posting posting : event.postings()) {
            if (has(posting.grantId())) {
                sums.computeIfAbsent(posting.grantId(), id -> new EnumMap<>(Move.class))
                        .merge(posting.move(), posting.amount(), Long::sum);
            }
        }
        return sums;
    }

    private static long sum(Map<Move, Long> sums, Move move) {
        return sums.getOrDefault(move, 0L);
    }

    /** Postings do not name their lot, so a budget with such a lot may be giving back credits that were not held over. */
    private boolean hasLotOfThisPeriod(AccountEvent event, String grantId) {
        Budget budget = event.budget();
        Instant end = grants.balanceOf(grantId).terms().expiresAt();
        return budget != null
                && budget.lots().stream()
                        .anyMatch(lot -> lot.grantId().equals(grantId) && Objects.equals(lot.expiresAt(), end));
    }

    /** Whether no grant has free credits or outlasts this time. */
    boolean allEndAt(Instant time) {
        return grantIds.stream()
                .map(grants::find)
                .allMatch(balance -> balance == null
                        || (balance.free() == 0
                                && (balance.terms().revoked()
                                        || time.equals(balance.terms().expiresAt()))));
    }

    boolean has(String grantId) {
        return grantIds.contains(grantId);
    }

    List<String> grantIds() {
        return List.copyOf(grantIds);
    }

    long cap() {
        return cap;
    }

    long room() {
        return room;
    }
}
