package creditledger.reconciliation.audit;

import creditledger.api.entry.Entry;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Posting;
import creditledger.query.grant.GrantRow;
import creditledger.query.table.Row;
import creditledger.store.Probe;
import creditledger.store.StoreScan;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The rows that a history should have left in {@code credit_grant}. It keeps those of grants with credits. Any other
 * goes into the sums after its page, and is taken out again if a later entry changes it.
 */
final class ExpectedGrants {
    private final Map<Probe, GrantRow> rows = new HashMap<>();
    private final RowSums sums;
    private final StoreScan store;

    ExpectedGrants(RowSums sums, StoreScan store) {
        this.sums = sums;
        this.store = store;
    }

    void add(List<Entry> page) {
        Set<Probe> named = new HashSet<>();
        recall(usedUp(page, named));
        page.forEach(this::add);
        for (Probe probe : named) {
            GrantRow row = rows.get(probe);
            if (row != null && !row.hasCredits()) {
                sums.expect(row);
                rows.remove(probe);
            }
        }
    }

    void resume(GrantRow live) {
        rows.put(Probe.grant(live.account(), ((Row.Key) live.key()).id()), live);
    }

    /** The rows that are not in the sums. */
    Collection<GrantRow> live() {
        return rows.values();
    }

    private void add(Entry entry) {
        for (Grant terms : entry.event().grants()) {
            Probe probe = Probe.grant(entry.account(), terms.id());
            if (terms.sequence() == entry.sequence()) {
                rows.put(probe, new GrantRow(entry, terms));
            } else if (rows.containsKey(probe)) {
                rows.get(probe).changeTo(terms);
            }
        }
        for (Posting posting : entry.event().postings()) {
            GrantRow row = rows.get(Probe.grant(entry.account(), posting.grantId()));
            if (row != null) {
                row.post(posting);
            }
        }
    }

    /** Adds the page's grants to {@code named}. Returns those that were let go, each with the sequence before its return. */
    private Map<Probe, Long> usedUp(List<Entry> page, Set<Probe> named) {
        Map<Probe, Long> usedUp = new HashMap<>();
        for (Entry entry : page) {
            Set<String> ids = new HashSet<>();
            for (Posting posting : entry.event().postings()) {
                ids.add(posting.grantId());
            }
            for (Grant terms : entry.event().grants()) {
                ids.add(terms.id());
                if (terms.sequence() == entry.sequence()) {
                    named.add(Probe.grant(entry.account(), terms.id()));
                }
            }
            ids.remove(Ids.DEBT);
            for (String id : ids) {
                Probe probe = Probe.grant(entry.account(), id);
                if (named.add(probe) && !rows.containsKey(probe)) {
                    usedUp.put(probe, entry.sequence() - 1);
                }
            }
        }
        return usedUp;
    }

    /** Makes each row again from its first and latest entries. It is taken out of the sums, but its running totals stay. */
    private void recall(Map<Probe, Long> usedUp) {
        Map<Probe, Entry> latest = store.latest(usedUp);
        Map<Probe, Long> madeAt = new HashMap<>();
        for (Probe probe : usedUp.keySet()) {
            // The store's index has only the first grant of a refund, whose id has the refund's sequence.
            String first = Ids.firstRefundGrant(probe.name());
            if (latest.containsKey(probe)) {
                madeAt.put(probe, termsIn(latest.get(probe), probe).sequence());
            } else if (first != null) {
                madeAt.put(probe, Long.parseLong(first.substring(first.indexOf('.') + 1)));
            }
        }
        store.at(madeAt).forEach((probe, opening) -> {
            GrantRow row = new GrantRow(opening, termsIn(opening, probe));
            row.changeTo(termsIn(latest.getOrDefault(probe, opening), probe));
            sums.withdraw(row);
            rows.put(probe, row);
        });
    }

    private static Grant termsIn(Entry entry, Probe grant) {
        return entry.event().grants().stream()
                .filter(terms -> terms.id().equals(grant.name()))
                .findFirst()
                .orElseThrow();
    }
}
