package creditledger.api.command;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Constraints.ValidId;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sets credits aside for a region, which may spend {@code overdraft} more. The operation id becomes the budget's id. */
public record OpenBudget(String account, Origin origin, String operationId, String region, long amount, long overdraft)
        implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.OPEN_BUDGET;
    }

    @Override
    public long requested() {
        return amount;
    }

    @Route(
            name = "open_budget",
            path = "budgets",
            scope = Scope.GRANT,
            status = 201,
            summary = "Set credits aside for a region")
    public record BudgetBody(
            @NotNull @ValidId String operationId,
            @NotNull @ValidId String region,
            @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long amount,
            @Min(0) @Max(Limits.MAX_AMOUNT) @Nullable Long overdraft,

            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {
        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new OpenBudget(account, origin, operationId, region, amount, requireNonNullElse(overdraft, 0L));
        }
    }
}
