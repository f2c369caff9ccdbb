package creditledger.api.command;

import creditledger.api.value.FindingKind;
import creditledger.api.value.Origin;

/** Records that a reconciliation, whose id is the {@code operationId}, repaired query rows, a snapshot or a wake-up. */
public record RecordRepair(String account, Origin origin, String operationId, FindingKind finding)
        implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.REPAIR;
    }
}
