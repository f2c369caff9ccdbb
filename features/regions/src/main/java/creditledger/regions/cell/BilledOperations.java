package creditledger.regions.cell;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.FindingKind;
import creditledger.api.value.Operation;
import creditledger.reconciliation.run.FindingLog;
import creditledger.store.EntryReader;
import creditledger.store.Probe;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javax.sql.DataSource;

/** Says which of an account's operations the customer has paid for in this cell. */
public final class BilledOperations {
    private final EntryReader store;
    private final FindingLog findings;

    public BilledOperations(DataSource database) {
        this.store = new EntryReader(database);
        this.findings = new FindingLog(database);
    }

    /** Those of the ids that have captured more than was refunded. */
    public List<Operation> among(String account, Collection<String> ids) {
        return store
                .lookUp(ids.stream()
                        .distinct()
                        .map(id -> Probe.operation(account, id))
                        .toList())
                .entries()
                .values()
                .stream()
                .map(stored -> requireNonNull(stored.entry().event().operation()))
                .filter(operation -> operation.captured() > operation.refunded())
                .sorted(Comparator.comparingLong(Operation::sequence))
                .toList();
    }

    /** The billed ids to tell a peer of, less those about to be refunded here, so that two repairs never both refund. */
    public List<String> forPeer(String account, Collection<String> ids) {
        Set<String> leaving = findings.operationsUnderRepair(account, FindingKind.BILLED_TWICE);
        return among(account, ids).stream()
                .map(Operation::id)
                .filter(id -> !leaving.contains(id))
                .toList();
    }
}
