package creditledger.api.command;

import creditledger.api.value.Approval;
import creditledger.api.value.Origin;
import org.jspecify.annotations.Nullable;

/** Gives captured credits back, all that are not yet refunded if there is no amount. */
public record RefundCredits(
        String account,
        Origin origin,
        String operationId,
        @Nullable Long amount,
        Approval approval) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.REFUND;
    }

    @Override
    public long requested() {
        return amount == null ? 0 : amount;
    }
}
