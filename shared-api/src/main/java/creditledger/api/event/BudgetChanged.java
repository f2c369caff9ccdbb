package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.region.Budget;
import creditledger.api.value.Grant;
import creditledger.api.value.Posting;
import java.util.List;

/**
 * At home, a budget was opened, topped up, asked back, forced closed or settled: {@code step} says which.
 * {@code restoredGrants} had been used up, and a refund in the region gave them credits again.
 */
@JsonTypeName("budget_changed")
public record BudgetChanged(EntryType step, Budget budget, List<Posting> postings, List<Grant> restoredGrants)
        implements AccountEvent {
    public BudgetChanged(EntryType step, Budget budget, List<Posting> postings) {
        this(step, budget, postings, List.of());
    }

    @Override
    public EntryType type() {
        return step;
    }

    @Override
    public String operationId() {
        return budget.id();
    }
}
