package creditledger.api.command;

import creditledger.api.value.Origin;
import org.jspecify.annotations.Nullable;

/** Adds {@code amount} (which may be 0) to a hold, and sets its deadline anew if there is a time. */
public record ExtendReservation(
        String account,
        Origin origin,
        String operationId,
        long amount,
        @Nullable Integer ttlSeconds) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.EXTEND;
    }

    @Override
    public long requested() {
        return amount;
    }
}
