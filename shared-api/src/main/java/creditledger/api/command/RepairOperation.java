package creditledger.api.command;

import creditledger.api.value.FindingKind;
import creditledger.api.value.Origin;

/**
 * Refunds or charges an operation that a reconciliation found at odds with its outcome, if it still is.
 *
 * @param openedAt the sequence that opened the operation, which tells it from a later one under the same id
 * @param amount what to charge; a refund returns all that is left by then
 */
public record RepairOperation(
        String account, Origin origin, String operationId, long openedAt, FindingKind finding, long amount, String run)
        implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.REPAIR;
    }

    @Override
    public long requested() {
        return amount;
    }
}
