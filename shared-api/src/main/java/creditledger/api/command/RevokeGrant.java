package creditledger.api.command;

import creditledger.api.value.Origin;
import org.jspecify.annotations.Nullable;

/** Ends the grant named by {@code operationId} or, with an amount, takes that much of what is free in it. */
public record RevokeGrant(
        String account,
        Origin origin,
        String operationId,
        @Nullable Long amount) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.REVOKE;
    }

    @Override
    public long requested() {
        return amount == null ? 0 : amount;
    }
}
