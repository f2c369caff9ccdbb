package creditledger.reconciliation.replay;

import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.value.Grant;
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

/** Where each grant's credits are. */
final class GrantBook {
    private final Map<String, Pot> byId = new HashMap<>();
    private final TreeMap<Instant, Long> freeByExpiry = new TreeMap<>();

    /** Named as a snapshot names them. */
    record Pot(Grant terms, long free, long pinned) {}

    void apply(Entry entry) {
        Grant terms = entry.event().grant();
        if (terms != null) {
            takeTerms(terms, entry);
        }
        entry.event()
                .restoredGrants()
                .forEach(grant -> Violation.unless(pot(grant.id()).terms().equals(grant), "changes a grant's terms"));
        for (Posting posting : entry.event().postings()) {
            if (posting.move().ofAGrant()) {
                move(posting, entry.recordedAt());
            }
        }
        Map.Entry<Instant, Long> soonest = freeByExpiry.firstEntry();
        Violation.unless(
                Objects.equals(
                        entry.nextExpiry(),
                        soonest == null ? null : new NextExpiry(soonest.getKey(), soonest.getValue())),
                "states a next expiry that its history does not give");
    }

    private void takeTerms(Grant terms, Entry entry) {
        if (terms.sequence() == entry.sequence()) {
            Violation.unless(byId.put(terms.id(), new Pot(terms, 0, 0)) == null, "uses a grant's id again");
            return;
        }
        Pot pot = pot(terms.id());
        boolean revokes =
                (entry.event().type() == EntryType.REVOKED || entry.event().type() == EntryType.BUDGET_RETURNED)
                        && terms.equals(pot.terms().asRevoked());
        Violation.unless(
                entry.event().type() != EntryType.GRANTED && entry.event().type() != EntryType.BUDGET_RECEIVED,
                "uses a grant's id again");
        Violation.unless(revokes || terms.equals(pot.terms()), "changes a grant's terms");
        byId.put(terms.id(), new Pot(terms, pot.free(), pot.pinned()));
    }

    private void move(Posting posting, Instant time) {
        Pot before = pot(posting.grantId());
        Instant expiry = before.terms().expiresAt();
        boolean ended = before.terms().revoked() || (expiry != null && !time.isBefore(expiry));
        boolean draws = posting.move() == Move.HOLD
                || posting.move() == Move.CHARGE
                || posting.move() == Move.BUDGET
                || posting.move() == Move.REPAY;
        Violation.unless(!(draws && ended), "draws on a grant that has ended");
        long free = Totals.freeChange(posting);
        Pot after = new Pot(
                before.terms(),
                before.free() + free,
                before.pinned() + Totals.pinnedChange(posting) + Totals.budgetedChange(posting));
        Violation.unless(after.free() >= 0 && after.pinned() >= 0, "overdraws a grant");
        byId.put(posting.grantId(), after);
        if (expiry != null && free != 0) {
            freeByExpiry.merge(expiry, free, (sum, more) -> sum + more == 0 ? null : sum + more);
        }
    }

    private Pot pot(String id) {
        Pot pot = byId.get(id);
        if (pot == null) {
            throw new Violation("names a grant that was never made");
        }
        return pot;
    }

    List<Pot> live() {
        return byId.values().stream()
                .filter(pot -> pot.free() + pot.pinned() > 0)
                .sorted(Comparator.comparingLong(pot -> pot.terms().sequence()))
                .toList();
    }

    int size() {
        return byId.size();
    }

    boolean has(String id) {
        return byId.containsKey(id);
    }

    boolean forgetIfEmpty(String id) {
        Pot pot = byId.get(id);
        return pot != null && pot.free() + pot.pinned() == 0 && byId.remove(id, pot);
    }

    void recall(Grant departed) {
        byId.put(departed.id(), new Pot(departed, 0, 0));
    }
}
