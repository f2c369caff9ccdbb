package creditledger.api.command;

import creditledger.api.value.Origin;
import org.jspecify.annotations.Nullable;

/** Spends held credits, all of them if there is no amount. A final capture gives the rest back. */
public record CaptureCredits(
        String account,
        Origin origin,
        String operationId,
        @Nullable Long amount,
        boolean finalCapture,
        Overage overage) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.CAPTURE;
    }

    @Override
    public long requested() {
        return amount == null ? 0 : amount;
    }
}
