package creditledger.api.command;

import creditledger.api.value.Origin;

/** Authorizes and captures in one step. */
public record ChargeCredits(String account, Origin origin, String operationId, long amount) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.CHARGE;
    }

    @Override
    public long requested() {
        return amount;
    }
}
