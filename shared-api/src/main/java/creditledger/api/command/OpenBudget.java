package creditledger.api.command;

import creditledger.api.value.Origin;

/** Sets credits aside for a region, which may spend {@code overdraft} more. The operation id becomes the budget's id. */
public record OpenBudget(String account, Origin origin, String operationId, String region, long amount, long overdraft)
        implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.OPEN_BUDGET;
    }

    @Override
    public long requested() {
        return amount;
    }
}
