package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import java.util.List;

/** Credits were spent in one step, with no hold. */
@JsonTypeName("charged")
public record CreditsCharged(Operation operation, List<Posting> postings) implements OperationEvent {
    @Override
    public EntryType type() {
        return EntryType.CHARGED;
    }
}
