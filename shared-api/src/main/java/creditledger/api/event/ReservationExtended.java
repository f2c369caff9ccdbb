package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import java.util.List;

/** A hold got more credits, a new deadline or both. */
@JsonTypeName("extended")
public record ReservationExtended(Operation operation, List<Posting> postings) implements OperationEvent {
    @Override
    public EntryType type() {
        return EntryType.EXTENDED;
    }
}
