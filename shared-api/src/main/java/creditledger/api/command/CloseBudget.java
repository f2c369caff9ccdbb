package creditledger.api.command;

import creditledger.api.value.Origin;

/** Asks the region for a budget's unspent credits or, with {@code force}, takes them back without its word. */
public record CloseBudget(String account, Origin origin, String operationId, boolean force) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return force ? CommandKind.FORCE_BUDGET : CommandKind.CLOSE_BUDGET;
    }

    @Override
    public long requested() {
        return 0;
    }
}
