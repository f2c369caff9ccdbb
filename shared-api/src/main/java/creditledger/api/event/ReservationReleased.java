package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import java.util.List;

/** A hold was given up. */
@JsonTypeName("released")
public record ReservationReleased(Operation operation, List<Posting> postings) implements OperationEvent {
    @Override
    public EntryType type() {
        return EntryType.RELEASED;
    }
}
