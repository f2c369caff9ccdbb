package creditledger.api.event;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.region.LotId;
import creditledger.api.value.Grant;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.List;

/** One lot of a budget arrived in a region, as a grant. */
@JsonTypeName("budget_received")
public record BudgetReceived(Grant grant, String home) implements GrantEvent {
    @Override
    public EntryType type() {
        return EntryType.BUDGET_RECEIVED;
    }

    @Override
    public List<Posting> postings() {
        return List.of(new Posting(Move.RECEIVE, grant.id(), grant.amount()));
    }

    public String budgetId() {
        return requireNonNull(LotId.of(grant.id())).budgetId();
    }
}
