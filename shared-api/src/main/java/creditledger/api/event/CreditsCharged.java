package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Credits were spent in one step, with no hold. Only a repair has a {@code shortfall}: what was not available. */
@JsonTypeName("charged")
public record CreditsCharged(
        Operation operation,
        List<Posting> postings,
        @Nullable Long shortfall) implements OperationEvent {
    public CreditsCharged(Operation operation, List<Posting> postings) {
        this(operation, postings, null);
    }

    @Override
    public EntryType type() {
        return EntryType.CHARGED;
    }
}
