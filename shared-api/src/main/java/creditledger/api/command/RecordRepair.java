package creditledger.api.command;

import creditledger.api.value.FindingKind;
import creditledger.api.value.Origin;

/** Records that a reconciliation, whose id is the {@code operationId}, rewrote query rows or deleted a snapshot. */
public record RecordRepair(String account, Origin origin, String operationId, FindingKind finding)
        implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.REPAIR;
    }
}
