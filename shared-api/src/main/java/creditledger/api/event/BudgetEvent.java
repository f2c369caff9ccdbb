package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.region.Budget;
import creditledger.api.value.Grant;
import creditledger.api.value.Posting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event in the life of a budget. A lot that arrives in a region or leaves it is a {@link GrantEvent}. */
public sealed interface BudgetEvent extends AccountEvent {

    /**
     * At home, a budget was opened, topped up, adopted, asked back, forced closed or settled: {@code step} says which.
     * In a restored region it was recovered, and each lot's usage is then what the region had lost.
     * {@code restoredGrants} had been used up, and a refund in the region gave them credits again.
     */
    @JsonTypeName("budget_changed")
    record BudgetChanged(EntryType step, Budget budget, List<Posting> postings, List<Grant> restoredGrants)
            implements BudgetEvent {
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

    /** A region has ended every lot of the budget named by {@code operationId}. */
    @JsonTypeName("budget_closed")
    record BudgetClosed(String operationId) implements BudgetEvent {
        @Override
        public EntryType type() {
            return EntryType.BUDGET_CLOSED;
        }
    }

    /**
     * The home made good a region's refund that its budget could not take: to the grants of the budget, or, for
     * spending past it, against the debt and then to the grants that repaid that. {@code step} says which.
     */
    @JsonTypeName("refund_settled")
    record RefundSettled(
            EntryType step,
            String operationId,
            List<Posting> postings,
            @Nullable Grant grant,
            List<Grant> restoredGrants)
            implements BudgetEvent {
        @Override
        public EntryType type() {
            return step;
        }
    }
}
