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

    static OperationChange after(@Nullable OperationChange earlier, Entry entry, Operation operation) {
        if (operation.sequence() == entry.sequence()) {
            return new OperationChange(entry.account(), operation, entry);
        }
        return new OperationChange(entry.account(), operation, earlier == null ? null : earlier.opening());
    }
}
