package creditledger.reconciliation.replay;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.event.OperationEvent.OutcomeReported;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Operation;
import creditledger.api.value.Outcome;
import creditledger.api.value.Times;
import creditledger.store.Probe;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Compares what an account's operations captured with what their workers reported. It keeps only the mismatches. */
final class Outcomes {
    private final Map<String, Suspect> suspects = new LinkedHashMap<>();

    /** An operation as of an entry, and the time since which it has had this kind of mismatch. */
    record Suspect(FindingKind kind, Operation operation, long asOf, Instant since) {}

    void resume(Suspect suspect) {
        suspects.put(suspect.operation().id(), suspect);
    }

    List<Suspect> suspects() {
        return List.copyOf(suspects.values());
    }

    int suspectCount() {
        return suspects.size();
    }

    void apply(Entry entry) {
        Operation operation = entry.event().operation();
        if (operation == null) {
            return;
        }
        Suspect before = suspects.remove(operation.id());
        FindingKind kind = FindingKind.of(operation);
        if (kind != null) {
            Instant since = before != null && before.kind() == kind ? before.since() : entry.recordedAt();
            suspects.put(operation.id(), new Suspect(kind, operation, entry.sequence(), since));
        }
    }

    List<Discrepancy> discrepancies(String account, Instant orphanedBefore, StoreScan store) {
        return suspects.values().stream()
                .filter(suspect -> suspect.kind() != FindingKind.ORPHANED_CHARGE
                        || suspect.since().isBefore(orphanedBefore))
                .map(suspect -> describe(account, suspect, store))
                .toList();
    }

    private static Discrepancy describe(String account, Suspect suspect, StoreScan store) {
        Operation operation = suspect.operation();
        if (suspect.kind() == FindingKind.COMPLETED_BUT_UNBILLED) {
            return Discrepancy.of(
                    suspect.kind(),
                    account,
                    operation,
                    owed(account, suspect, store),
                    "It completed after its hold had ended, and was not billed");
        }
        String detail = suspect.kind() == FindingKind.CHARGED_BUT_FAILED
                ? "It failed, and was not wholly refunded"
                : "It started at " + Times.format(suspect.since()) + ", and never completed or failed";
        return Discrepancy.of(suspect.kind(), account, operation, operation.captured() - operation.refunded(), detail);
    }

    /** The last amount that a completion reported, or else what the hold had when it ended. */
    private static long owed(String account, Suspect suspect, StoreScan store) {
        long through = suspect.asOf();
        while (true) {
            Probe probe = Probe.operation(account, suspect.operation().id());
            Entry entry = requireNonNull(store.latest(Map.of(probe, through)).get(probe));
            if (entry.event().type() == EntryType.RELEASED || entry.event().type() == EntryType.RESERVATION_EXPIRED) {
                return entry.event().amount();
            }
            if (entry.event() instanceof OutcomeReported report
                    && report.reported() == Outcome.COMPLETED
                    && report.reportedAmount() != null) {
                return report.reportedAmount();
            }
            through = entry.sequence() - 1;
        }
    }
}
