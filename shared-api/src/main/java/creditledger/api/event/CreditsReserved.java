package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import java.util.List;

/** Credits were put on hold for work that is about to start. */
@JsonTypeName("reserved")
public record CreditsReserved(Operation operation, List<Posting> postings) implements OperationEvent {
    @Override
    public EntryType type() {
        return EntryType.RESERVED;
    }
}
