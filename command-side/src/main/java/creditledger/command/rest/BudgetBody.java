package creditledger.command.rest;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.OpenBudget;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.web.ValidId;
import creditledger.web.ValidReason;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Credits to set aside for a region, and how many more it may spend. */
record BudgetBody(
        @NotNull @ValidId String operationId,
        @NotNull @ValidId String region,
        @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long amount,
        @Min(0) @Max(Limits.MAX_AMOUNT) @Nullable Long overdraft,

        @ValidReason @Nullable String reason,

        @ValidMetadata @Nullable Map<String, String> metadata)
        implements WriteBody {
    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new OpenBudget(account, origin, operationId, region, amount, requireNonNullElse(overdraft, 0L));
    }
}
