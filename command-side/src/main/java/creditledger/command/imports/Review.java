package creditledger.command.imports;

import creditledger.api.command.GrantCredits;
import creditledger.api.value.Limits;
import creditledger.store.EntryReader;
import creditledger.store.Findings;
import creditledger.store.Probe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds a file's rows against each other and against the ledger, before any of them is granted. */
final class Review {
    private final Map<Probe, Long> firstLines = new HashMap<>();
    private final Map<String, Added> added = new HashMap<>();
    private final List<Row> fresh = new ArrayList<>();
    private final Faults faults;

    /** What the file has so far added to one account. */
    private record Added(long credits, int grants) {}

    private Review(Faults faults) {
        this.faults = faults;
    }

    /** The rows that are still to be granted. Each of the others is either granted already or a fault. */
    static List<Row> of(List<Row> rows, EntryReader store, Faults faults) {
        Review review = new Review(faults);
        for (List<Row> batch : Row.inBatches(rows)) {
            Findings findings = store.lookUp(batch.stream()
                    .flatMap(
                            row -> Stream.of(row.probe(), Probe.head(row.grant().account())))
                    .collect(Collectors.toSet()));
            batch.forEach(row -> review.check(row, findings));
        }
        return review.fresh;
    }

    private void check(Row row, Findings findings) {
        GrantCredits grant = row.grant();
        Long earlier = firstLines.putIfAbsent(row.probe(), row.line());
        Long granted = row.granted(findings).orElse(null);
        if (earlier != null) {
            fault(row, Column.OPERATION_ID, "is also on line " + earlier + " for this account. Give each its own id");
        } else if (granted == null) {
            checkNew(row, findings);
        } else if (granted != grant.amount()) {
            fault(row, Column.AMOUNT, "is not the " + granted + " already granted as " + grant.operationId());
        }
    }

    private void checkNew(Row row, Findings findings) {
        GrantCredits grant = row.grant();
        Added before = added.getOrDefault(grant.account(), new Added(0, 0));
        long lifetime = findings.get(Probe.head(grant.account()))
                .map(head -> head.entry().balance().granted())
                .orElse(0L);
        if (grant.expiresAt() != null && !findings.now().isBefore(grant.expiresAt())) {
            fault(row, Column.EXPIRES_AT, "has already passed");
        } else if (lifetime + before.credits() + grant.amount() > Limits.MAX_AMOUNT) {
            fault(row, Column.AMOUNT, "would take the account's granted total past " + Limits.MAX_AMOUNT);
        } else if (before.grants() == Limits.GRANTS_WITH_CREDIT) {
            fault(row, Column.ACCOUNT, "would have more than " + Limits.GRANTS_WITH_CREDIT + " grants with credit");
        } else {
            added.put(grant.account(), new Added(before.credits() + grant.amount(), before.grants() + 1));
            fresh.add(row);
        }
    }

    private void fault(Row row, Column column, String message) {
        faults.add(row.line(), column.code(), message);
    }
}
