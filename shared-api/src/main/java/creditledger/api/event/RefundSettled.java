package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Grant;
import creditledger.api.value.Posting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The home made good a region's refund that its budget could not take: to the grants of the budget, or, for
 * spending past it, against the debt and then to the grants that repaid that. {@code step} says which.
 */
@JsonTypeName("refund_settled")
public record RefundSettled(
        EntryType step,
        String operationId,
        List<Posting> postings,
        @Nullable Grant grant,
        List<Grant> restoredGrants) implements AccountEvent {
    @Override
    public EntryType type() {
        return step;
    }
}
