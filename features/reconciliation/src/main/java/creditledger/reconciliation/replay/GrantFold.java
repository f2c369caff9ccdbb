package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;

import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.value.Grant;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Posting;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where each grant's credits are. */
final class GrantFold {
    private final Map<String, GrantBalance> byId = new HashMap<>();
    private final TreeMap<Instant, Long> freeByExpiry = new TreeMap<>();

    /** The field names are those of a stored snapshot, which is read into this record. */
    record GrantBalance(Grant terms, long free, long pinned) {}

    void apply(Entry entry) {
        Grant terms = entry.event().grant();
        if (terms != null) {
            takeTerms(terms, entry);
        }
        entry.event()
                .restoredGrants()
                .forEach(grant -> check(balanceOf(grant.id()).terms().equals(grant), "changes a grant's terms"));
        for (Posting posting : entry.event().postings()) {
            if (posting.ofAGrant()) {
                move(posting, entry.recordedAt());
            }
        }
        Map.Entry<Instant, Long> soonest = freeByExpiry.firstEntry();
        check(
                Objects.equals(
                        entry.nextExpiry(),
                        soonest == null ? null : new NextExpiry(soonest.getKey(), soonest.getValue())),
                "states a next expiry that its history does not give");
    }

    private void takeTerms(Grant terms, Entry entry) {
        if (terms.sequence() == entry.sequence()) {
            check(byId.put(terms.id(), new GrantBalance(terms, 0, 0)) == null, "uses a grant's id again");
            return;
        }
        GrantBalance balance = balanceOf(terms.id());
        boolean revokes =
                (entry.event().type() == EntryType.REVOKED || entry.event().type() == EntryType.BUDGET_RETURNED)
                        && terms.equals(balance.terms().asRevoked());
        check(
                entry.event().type() != EntryType.GRANTED && entry.event().type() != EntryType.BUDGET_RECEIVED,
                "uses a grant's id again");
        boolean extendsIt = entry.event().type() == EntryType.GRANT_EXTENDED
                && terms.equals(balance.terms().expiringAt(terms.expiresAt()));
        check(revokes || extendsIt || terms.equals(balance.terms()), "changes a grant's terms");
        if (extendsIt) {
            check(!ended(balance.terms(), entry.recordedAt()), "extends a grant that has ended");
            addExpiring(balance.terms().expiresAt(), -balance.free());
            addExpiring(terms.expiresAt(), balance.free());
        }
        byId.put(terms.id(), new GrantBalance(terms, balance.free(), balance.pinned()));
    }

    private void move(Posting posting, Instant time) {
        GrantBalance before = balanceOf(posting.grantId());

        check(!(Totals.draws(posting) && ended(before.terms(), time)), "draws on a grant that has ended");
        long free = Totals.freeChange(posting);
        GrantBalance after = new GrantBalance(
                before.terms(),
                before.free() + free,
                before.pinned() + Totals.pinnedChange(posting) + Totals.budgetedChange(posting));
        check(after.free() >= 0 && after.pinned() >= 0, "overdraws a grant");
        byId.put(posting.grantId(), after);
        addExpiring(before.terms().expiresAt(), free);
    }

    private static boolean ended(Grant terms, Instant time) {
        return terms.revoked() || (terms.expiresAt() != null && !time.isBefore(terms.expiresAt()));
    }

    private void addExpiring(@Nullable Instant expiry, long free) {
        if (expiry != null && free != 0) {
            freeByExpiry.merge(expiry, free, (sum, more) -> sum + more == 0 ? null : sum + more);
        }
    }

    private GrantBalance balanceOf(String id) {
        GrantBalance balance = byId.get(id);
        if (balance == null) {
            throw new InvalidEntryException("names a grant that was never made");
        }
        return balance;
    }

    List<GrantBalance> live() {
        return byId.values().stream()
                .filter(balance -> balance.free() + balance.pinned() > 0)
                .sorted(Comparator.comparingLong(balance -> balance.terms().sequence()))
                .toList();
    }

    int size() {
        return byId.size();
    }

    boolean has(String id) {
        return byId.containsKey(id);
    }

    boolean forgetIfEmpty(String id) {
        GrantBalance balance = byId.get(id);
        return balance != null && balance.free() + balance.pinned() == 0 && byId.remove(id, balance);
    }

    void recall(Grant empty) {
        byId.put(empty.id(), new GrantBalance(empty, 0, 0));
    }
}
