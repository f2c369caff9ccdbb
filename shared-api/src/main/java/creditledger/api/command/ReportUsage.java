package creditledger.api.command;

import creditledger.api.value.Origin;
import creditledger.api.value.Outcome;
import org.jspecify.annotations.Nullable;

/** A worker's word on an operation, which settles its hold if that is still open. */
public record ReportUsage(
        String account,
        Origin origin,
        String operationId,
        Outcome outcome,
        @Nullable Long amount) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.USAGE;
    }

    @Override
    public long requested() {
        return amount == null ? 0 : amount;
    }
}
