package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import java.util.List;

/** A hold reached its deadline. */
@JsonTypeName("reservation_expired")
public record ReservationExpired(Operation operation, List<Posting> postings) implements OperationEvent {
    @Override
    public EntryType type() {
        return EntryType.RESERVATION_EXPIRED;
    }
}
