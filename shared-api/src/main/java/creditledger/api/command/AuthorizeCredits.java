package creditledger.api.command;

import creditledger.api.value.Origin;

/** Puts credits on hold until they are captured or released, or the time runs out. */
public record AuthorizeCredits(String account, Origin origin, String operationId, long amount, int ttlSeconds)
        implements KeyedCommand {
    public static final int DEFAULT_TTL_SECONDS = 900;

    @Override
    public CommandKind kind() {
        return CommandKind.AUTHORIZE;
    }

    @Override
    public long requested() {
        return amount;
    }
}
