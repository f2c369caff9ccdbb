package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Operation;
import creditledger.api.value.Outcome;
import org.jspecify.annotations.Nullable;

/** A worker reported on an operation, and no credits moved. */
@JsonTypeName("outcome")
public record OutcomeReported(
        Operation operation, Outcome reported, @Nullable Long reportedAmount) implements OperationEvent {
    @Override
    public EntryType type() {
        return EntryType.OUTCOME;
    }
}
