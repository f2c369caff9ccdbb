package creditledger.api.command;

import creditledger.api.value.Origin;

/** Adds credits to an open budget. */
public record TopUpBudget(String account, Origin origin, String operationId, long amount) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.TOP_UP_BUDGET;
    }

    @Override
    public long requested() {
        return amount;
    }
}
