package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** A region has ended every lot of the budget named by {@code operationId}. */
@JsonTypeName("budget_closed")
public record BudgetClosed(String operationId) implements AccountEvent {
    @Override
    public EntryType type() {
        return EntryType.BUDGET_CLOSED;
    }
}
