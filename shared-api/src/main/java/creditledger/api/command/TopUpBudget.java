package creditledger.api.command;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds credits to an open budget. */
public record TopUpBudget(String account, Origin origin, String operationId, long amount) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.TOP_UP_BUDGET;
    }

    @Override
    public long requested() {
        return amount;
    }

    @Route(
            name = "top_up_budget",
            path = "budgets/{id}/top-up",
            scope = Scope.GRANT,
            summary = "Add credits to a budget")
    public record TopUpBody(
            @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long amount,

            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {
        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new TopUpBudget(account, origin, id, amount);
        }
    }
}
