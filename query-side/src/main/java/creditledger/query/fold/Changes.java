package creditledger.query.fold;

import creditledger.api.entry.Entry;
import creditledger.api.value.Grant;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import creditledger.store.StoredEntry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * What a run of entries does to the query tables, with one change for each row however often it was touched. It reads
 * nothing and writes nothing. Folded from an account's first entry, the changes are that account's whole rows.
 */
public final class Changes {
    private record Key(String account, String id) {}

    private final List<NewRow> entries = new ArrayList<>();
    private final Map<String, Entry> latest = new HashMap<>();
    private final Map<Key, OperationChange> operations = new LinkedHashMap<>();
    private final Map<Key, GrantChange> grants = new LinkedHashMap<>();

    /** An entry, and the payload that it was read from. */
    public record NewRow(Entry entry, String payload) {}

    /** Each account's entries must come in order. */
    public void add(StoredEntry stored) {
        add(stored.entry(), stored.payload());
    }

    public void add(Entry entry, String payload) {
        entries.add(new NewRow(entry, payload));
        latest.put(entry.account(), entry);
        Operation operation = entry.event().operation();
        if (operation != null) {
            operations.merge(
                    new Key(entry.account(), operation.id()),
                    OperationChange.of(entry, operation),
                    OperationChange::then);
        }
        Grant terms = entry.event().grant();
        if (terms != null) {
            change(entry.account(), terms.id(), grant -> grant.withTerms(entry, terms));
        }
        for (Posting posting : entry.event().postings()) {
            if (posting.ofAGrant()) {
                change(entry.account(), posting.grantId(), grant -> grant.after(posting));
            }
        }
    }

    private void change(String account, String grantId, UnaryOperator<GrantChange> step) {
        grants.compute(
                new Key(account, grantId),
                (key, earlier) -> step.apply(earlier == null ? GrantChange.none(account, grantId) : earlier));
    }

    /** Hands balances and grants to changes that came before, which then stand for both. Few rows take most updates. */
    public void moveTotalsTo(Changes earlier) {
        earlier.latest.putAll(latest);
        grants.forEach((key, change) -> earlier.grants.merge(key, change, GrantChange::then));
        latest.clear();
        grants.clear();
    }

    public List<NewRow> entries() {
        return entries;
    }

    /** Each account's last entry, which carries its balance. */
    public Collection<Entry> balances() {
        return latest.values();
    }

    public Collection<OperationChange> operations() {
        return operations.values();
    }

    public Collection<GrantChange> grants() {
        return grants.values();
    }
}
