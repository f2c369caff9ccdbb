package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Approval;
import creditledger.api.value.Grant;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Captured credits were given back.
 *
 * @param grant the new grant for those whose own had expired
 * @param restoredGrants those that had been used up and have credits again
 */
@JsonTypeName("refunded")
public record CreditsRefunded(
        Operation operation,
        List<Posting> postings,
        Approval approval,
        @Nullable Grant grant,
        List<Grant> restoredGrants)
        implements OperationEvent {
    @Override
    public EntryType type() {
        return EntryType.REFUNDED;
    }
}
