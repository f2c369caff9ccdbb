package creditledger.query.fold;

import creditledger.api.entry.Entry;
import creditledger.api.value.Operation;
import org.jspecify.annotations.Nullable;

/**
 * An operation's state after a run of entries.
 *
 * @param opening the entry that opened it, if that is in the run; the row then replaces any earlier one under its id
 */
public record OperationChange(
        String account, Operation latest, @Nullable Entry opening) {

    static OperationChange of(Entry entry, Operation operation) {
        return new OperationChange(entry.account(), operation, operation.sequence() == entry.sequence() ? entry : null);
    }

    /** This run and the one that follows it, as one. */
    public OperationChange then(OperationChange later) {
        return later.opening != null ? later : new OperationChange(account, later.latest, opening);
    }
}
