package creditledger.api.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.value.Origin;
import creditledger.api.value.Outcome;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A worker's word on an operation, which bills it if it has completed.
 *
 * @param charge whether it needs no hold, and opens the operation itself
 * @param arrivedAt when the report came, if it has waited since
 */
public record ReportUsage(
        String account,
        Origin origin,
        String operationId,
        Outcome outcome,
        @Nullable Long amount,
        @Nullable Long reservationSequence,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean charge,
        @Nullable Instant arrivedAt)
        implements KeyedCommand.OnHold {
    public ReportUsage(String account, Origin origin, String operationId, Outcome outcome, @Nullable Long amount) {
        this(account, origin, operationId, outcome, amount, null, false, null);
    }

    @Override
    public CommandKind kind() {
        return CommandKind.USAGE;
    }

    @Override
    public long requested() {
        return amount == null ? 0 : amount;
    }
}
