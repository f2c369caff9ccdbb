package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.EntryType;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Move;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Posting;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where each grant's credits are. */
final class GrantFold {
    private static final String WRONG_START = "frees or schedules credits against their grant's start";

    private final Map<String, GrantBalance> byId = new HashMap<>();
    private final TreeMap<Instant, Long> freeByExpiry = new TreeMap<>();
    private final Map<PeriodEnd, Long> freeByPeriodEnd = new HashMap<>(0);
    private final Restrictions restrictions = new Restrictions();

    /** When the latest entry took effect, which is earlier than its time if it records a deadline late. */
    private Instant asOf = Instant.MIN;

    /** The field names are those of a stored snapshot, which is read into this record. */
    record GrantBalance(
            Grant terms,
            long free,
            long pinned,
            @JsonSetter(nulls = Nulls.AS_EMPTY) long scheduled) {
        boolean isEmpty() {
            return free + pinned + scheduled == 0;
        }
    }

    private record PeriodEnd(String allowanceId, Instant at) {}

    void resume(List<GrantBalance> live, Instant time) {
        asOf = time;
        for (GrantBalance balance : live) {
            byId.put(balance.terms().id(), balance);
            addExpiring(balance.terms(), balance.free());
            restrictions.resume(balance.terms().appliesTo() == null ? 0 : balance.free());
        }
    }

    Instant asOf() {
        return asOf;
    }

    void apply(Entry entry) {
        AccountEvent event = entry.event();
        asOf = effectiveTime(entry);
        List<Grant> stated = event.grants();
        for (Grant terms : stated) {
            takeTerms(terms, entry);
        }
        event.restoredGrants()
                .forEach(grant -> check(balanceOf(grant.id()).terms().equals(grant), "changes a grant's terms"));
        for (Posting posting : event.postings()) {
            if (posting.ofAGrant()) {
                move(event, posting);
            }
        }
        restrictions.endEntry();
        for (Grant terms : stated) {
            checkStart(entry, balanceOf(terms.id()));
        }
    }

    /** A debt is repaid as of the entry before, which freed the credits. */
    private Instant effectiveTime(Entry entry) {
        AccountEvent event = entry.event();
        Instant deadline = switch (event.type()) {
            case DEBT_REPAID -> asOf;
            case RESERVATION_EXPIRED -> requireNonNull(event.operation()).expiresAt();
            case GRANTED, GRANT_STARTED -> requireNonNull(event.grant()).startsAt();
            default -> null;
        };
        return deadline == null ? entry.recordedAt() : deadline;
    }

    private void takeTerms(Grant terms, Entry entry) {
        if (terms.sequence() == entry.sequence()) {
            check(byId.put(terms.id(), new GrantBalance(terms, 0, 0, 0)) == null, "uses a grant's id again");
            return;
        }
        GrantBalance balance = balanceOf(terms.id());
        EntryType type = entry.event().type();
        check(type != EntryType.GRANTED && type != EntryType.BUDGET_RECEIVED, "uses a grant's id again");
        boolean revokes = (type == EntryType.REVOKED || type == EntryType.BUDGET_RETURNED)
                && terms.equals(balance.terms().asRevoked());
        // An allowance moves its grants' ends at and after their expiry, and AllowanceFold checks where to.
        boolean ofAllowance = Ids.allowanceOf(terms.id()) != null;
        boolean movesEnd = (type == EntryType.GRANT_EXTENDED || (type == EntryType.GRANT_EXPIRED && ofAllowance))
                && terms.equals(balance.terms().expiringAt(terms.expiresAt()));
        check(revokes || movesEnd || terms.equals(balance.terms()), "changes a grant's terms");
        if (movesEnd) {
            check(ofAllowance ? !terms.revoked() : !ended(balance.terms(), asOf), "extends a grant that has ended");
            addExpiring(balance.terms(), -balance.free());
            addExpiring(terms, balance.free());
        }
        byId.put(terms.id(), new GrantBalance(terms, balance.free(), balance.pinned(), balance.scheduled()));
    }

    private void move(AccountEvent event, Posting posting) {
        GrantBalance before = balanceOf(posting.grantId());
        Grant terms = before.terms();
        check(
                Totals.afterRestore(event) || !(Totals.draws(posting) && ended(terms, asOf)),
                "draws on a grant that has ended");
        long free = Totals.freeChange(posting);
        GrantBalance after = new GrantBalance(
                terms,
                before.free() + free,
                before.pinned() + Totals.pinnedChange(posting) + Totals.budgetedChange(posting),
                before.scheduled() + Totals.scheduledChange(posting));
        check(after.free() >= 0 && after.pinned() >= 0 && after.scheduled() >= 0, "overdraws a grant");
        check(posting.move() != Move.UNSCHEDULE || terms.id().equals(event.operationId()), WRONG_START);
        byId.put(posting.grantId(), after);
        addExpiring(terms, free);
        if (terms.appliesTo() != null) {
            restrictions.move(event, posting, terms.appliesTo());
        }
    }

    /** A grant's credits are all scheduled until its start is recorded, and none of them from then on. */
    private static void checkStart(Entry entry, GrantBalance balance) {
        Instant start = balance.terms().startsAt();
        boolean early = start != null && entry.recordedAt().isBefore(start);
        boolean right = switch (entry.event().type()) {
            case GRANTED -> balance.scheduled() == (early ? balance.terms().amount() : 0);
            case GRANT_STARTED -> !early && balance.scheduled() == 0;
            default -> balance.free() == 0 || (!early && balance.scheduled() == 0);
        };
        check(right, WRONG_START);
    }

    /** @param wouldCarry by time, the free credits that would carry over and not expire then */
    void checkNextExpiry(Entry entry, Map<Instant, Long> wouldCarry) {
        NextExpiry next = null;
        for (Map.Entry<Instant, Long> due : freeByExpiry.entrySet()) {
            long credits = due.getValue() - wouldCarry.getOrDefault(due.getKey(), 0L);
            if (credits > 0) {
                next = new NextExpiry(due.getKey(), credits);
                break;
            }
        }
        check(Objects.equals(entry.nextExpiry(), next), "states a next expiry that its history does not give");
    }

    private static boolean ended(Grant terms, Instant time) {
        return terms.revoked() || (terms.expiresAt() != null && !time.isBefore(terms.expiresAt()));
    }

    private void addExpiring(Grant terms, long free) {
        Instant expiry = terms.expiresAt();
        if (expiry != null && free != 0) {
            freeByExpiry.merge(expiry, free, Totals::sumUnlessZero);
            String allowanceId = Ids.allowanceOf(terms.id());
            if (allowanceId != null) {
                freeByPeriodEnd.merge(new PeriodEnd(allowanceId, expiry), free, Totals::sumUnlessZero);
            }
        }
    }

    /** The free credits of those of an allowance's grants that end at this time. */
    long freeOfAllowance(String allowanceId, Instant end) {
        return freeByPeriodEnd.getOrDefault(new PeriodEnd(allowanceId, end), 0L);
    }

    long restrictedAndFree() {
        return restrictions.free();
    }

    /** Null if the grant was never made, or has no credits and is forgotten. */
    @Nullable
    GrantBalance find(String id) {
        return byId.get(id);
    }

    GrantBalance balanceOf(String id) {
        GrantBalance balance = byId.get(id);
        if (balance == null) {
            throw new InvalidEntryException("names a grant that was never made");
        }
        return balance;
    }

    List<GrantBalance> live() {
        return byId.values().stream()
                .filter(balance -> !balance.isEmpty())
                .sorted(Comparator.comparing(
                        GrantBalance::terms,
                        Comparator.comparingLong(Grant::sequence).thenComparing(Grant::id)))
                .toList();
    }

    /** When free credits expire and scheduled ones start. An allowance starts its own grants. */
    Stream<Instant> deadlines() {
        Stream<Instant> starts = byId.values().stream()
                .filter(grant ->
                        grant.scheduled() > 0 && Ids.allowanceOf(grant.terms().id()) == null)
                .map(grant -> requireNonNull(grant.terms().startsAt()));
        return Stream.concat(freeByExpiry.keySet().stream(), starts);
    }

    int size() {
        return byId.size();
    }

    boolean has(String id) {
        return byId.containsKey(id);
    }

    boolean forgetIfEmpty(String id) {
        GrantBalance balance = byId.get(id);
        return balance != null && balance.isEmpty() && byId.remove(id, balance);
    }

    void recall(Grant empty) {
        byId.put(empty.id(), new GrantBalance(empty, 0, 0, 0));
    }
}
