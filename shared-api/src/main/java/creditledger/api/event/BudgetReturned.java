package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Grant;
import creditledger.api.value.Posting;
import java.util.List;

/** A region ended one lot and gave up what was free in it. What holds still pin follows when they end. */
@JsonTypeName("budget_returned")
public record BudgetReturned(Grant grant, List<Posting> postings) implements GrantEvent {
    @Override
    public EntryType type() {
        return EntryType.BUDGET_RETURNED;
    }
}
