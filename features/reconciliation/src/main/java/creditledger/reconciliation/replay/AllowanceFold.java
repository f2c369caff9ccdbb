package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;

import com.google.common.collect.Maps;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent;
import creditledger.api.value.Allowance;
import creditledger.api.value.Ids;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An account's allowances that have not ended. It takes each entry after the grants and the operations have. */
final class AllowanceFold {
    /** The entries that the ledger may write while a period's end is overdue. */
    private static final Set<EntryType> CATCH_UP = EnumSet.of(
            EntryType.RESERVATION_EXPIRED,
            EntryType.GRANT_EXPIRED,
            EntryType.GRANT_STARTED,
            EntryType.DEBT_REPAID,
            EntryType.ALLOWANCE_EXPIRED);

    private final Map<String, ReplayedAllowance> byId = new TreeMap<>();
    private final GrantFold grants;
    private final OperationFold operations;

    AllowanceFold(GrantFold grants, OperationFold operations) {
        this.grants = grants;
        this.operations = operations;
    }

    void resume(ReplayedAllowance.State saved, Map<String, Map<String, Long>> expired) {
        String id = saved.terms().id();
        byId.put(id, new ReplayedAllowance(saved, expired.getOrDefault(id, Map.of()), grants));
    }

    /** By allowance and grant, what has expired at a boundary that is being recorded. */
    Map<String, Map<String, Long>> expired() {
        return Map.copyOf(
                Maps.transformValues(byId, allowance -> allowance.rollover().expired()));
    }

    void apply(Entry entry) {
        AccountEvent event = entry.event();
        String owner = event instanceof GrantEvent ? Ids.allowanceOf(event.operationId()) : null;
        if (!byId.isEmpty() && owner == null && !CATCH_UP.contains(event.type())) {
            byId.values()
                    .forEach(allowance -> check(
                            entry.recordedAt().isBefore(allowance.deadline()),
                            "comes after a period's end that was not recorded"));
        }
        Allowance terms = event.allowance();
        if (terms != null) {
            takeTerms(entry, terms);
        } else if (owner != null) {
            applyToPeriod(entry, (GrantEvent) event, owner);
        } else {
            checkReturns(event);
        }
    }

    private void takeTerms(Entry entry, Allowance terms) {
        if (entry.event().type() == EntryType.ALLOWANCE_STARTED) {
            check(
                    byId.put(terms.id(), new ReplayedAllowance(entry, terms, grants)) == null,
                    "uses an allowance's id again");
        } else if (entry.event().type() == EntryType.ALLOWANCE_EXPIRED) {
            live(terms.id()).end(entry, terms);
            byId.remove(terms.id());
        } else {
            live(terms.id()).change(entry, terms);
        }
    }

    private void applyToPeriod(Entry entry, GrantEvent event, String allowanceId) {
        switch (event.type()) {
            case GRANTED, GRANT_STARTED ->
                operations.markHeldOver(live(allowanceId).renew(entry, event.grant()));
            case GRANT_EXPIRED -> live(allowanceId).expire(entry, event.grant());
            case GRANT_EXTENDED -> live(allowanceId).extend(entry, event.grant());
            default -> {} // Any grant can be taken back.
        }
    }

    /** Hands each allowance the credits of its grants that come back from a hold or a budget. */
    private void checkReturns(AccountEvent event) {
        Set<Rollover> concerned = null;
        for (Posting posting : event.postings()) {
            if (posting.move() == Move.RELEASE || posting.move() == Move.UNBUDGET || posting.move() == Move.CARRY) {
                Rollover rollover = rolloverOf(posting.grantId());
                check(rollover != null || posting.move() != Move.CARRY, "carries credits that cannot carry");
                if (rollover != null) {
                    concerned = concerned == null ? new HashSet<>() : concerned;
                    concerned.add(rollover);
                }
            }
        }
        if (concerned != null) {
            Map<String, Long> heldOver =
                    event.operation() == null ? Map.of() : operations.heldOverBy(event.operationId());
            concerned.forEach(rollover -> rollover.giveBack(event, heldOver));
        }
    }

    /** Null unless the grant ends with the current period of a live allowance. */
    private @Nullable Rollover rolloverOf(String grantId) {
        String owner = Ids.allowanceOf(grantId);
        ReplayedAllowance allowance = owner == null ? null : byId.get(owner);
        return allowance != null && allowance.rollover().has(grantId) ? allowance.rollover() : null;
    }

    private ReplayedAllowance live(String id) {
        ReplayedAllowance allowance = byId.get(id);
        if (allowance == null) {
            throw new InvalidEntryException("names an allowance that is not live");
        }
        return allowance;
    }

    /** How many free credits would carry over at the end of each current period. */
    Map<Instant, Long> wouldCarry() {
        if (byId.isEmpty()) {
            return Map.of();
        }
        Map<Instant, Long> credits = new HashMap<>();
        byId.values().forEach(allowance -> credits.merge(allowance.deadline(), allowance.wouldCarry(), Long::sum));
        return credits;
    }

    Stream<Instant> deadlines() {
        return byId.values().stream().map(ReplayedAllowance::deadline);
    }

    int size() {
        return byId.size();
    }

    List<ReplayedAllowance.State> state() {
        return byId.values().stream().map(ReplayedAllowance::state).toList();
    }
}
