package creditledger.api.command;

import creditledger.api.value.Origin;

/** Gives back all that is still held. */
public record ReleaseReservation(String account, Origin origin, String operationId) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.RELEASE;
    }

    @Override
    public long requested() {
        return 0;
    }
}
