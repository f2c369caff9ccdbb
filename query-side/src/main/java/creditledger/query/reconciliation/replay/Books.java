package creditledger.query.reconciliation.replay;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.event.OperationEvent;
import creditledger.api.value.Balance;
import creditledger.store.Probe;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A second fold of an account's entries, which shares no arithmetic with the one that wrote them. It keeps its own
 * state, and takes what an entry states only as a claim to check.
 */
final class Books {
    private final Totals totals = new Totals();
    private final GrantBook grants = new GrantBook();
    private final OperationBook operations = new OperationBook();
    private final RegionBook regions = new RegionBook();
    private @Nullable Entry last;

    /** What a snapshot holds. */
    record State(
            long sequence,
            String hash,
            Instant recordedAt,
            Balance balance,
            List<GrantBook.Pot> grants,
            List<Work.OpenHold> holds,
            RegionBook.@Nullable Regions regions) {}

    /** @throws Violation if the entry does not follow */
    void apply(Entry entry) {
        Violation.unless(last == null || !entry.recordedAt().isBefore(last.recordedAt()), "goes back in time");
        totals.apply(entry);
        grants.apply(entry);
        regions.apply(entry.event());
        if (entry.event() instanceof OperationEvent event) {
            operations.apply(entry, event);
        }
        last = entry;
    }

    /** Keeps only live state and what the next entries refer to, which is fetched from entries already checked. */
    void prepareFor(List<Entry> coming, StoreScan store) {
        if (last != null) {
            store.latest(Probe.Kind.GRANT, last.account(), grants.forgetAndMiss(coming), last.sequence())
                    .forEach(entry -> grants.recall(requireNonNull(entry.event().grant())));
            store.latest(Probe.Kind.OPERATION, last.account(), operations.forgetAndMiss(coming), last.sequence())
                    .forEach(entry ->
                            operations.recall(requireNonNull(entry.event().operation())));
        }
    }

    State state() {
        Entry entry = requireNonNull(last);
        return new State(
                entry.sequence(),
                entry.hash(),
                entry.recordedAt(),
                totals.balance(),
                grants.live(),
                operations.open(),
                regions.state());
    }
}
