package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import java.util.List;

/** Held credits were spent. {@code shortfall} is what was asked for past all that was held and available. */
@JsonTypeName("captured")
public record CreditsCaptured(Operation operation, List<Posting> postings, long shortfall) implements OperationEvent {
    @Override
    public EntryType type() {
        return EntryType.CAPTURED;
    }
}
