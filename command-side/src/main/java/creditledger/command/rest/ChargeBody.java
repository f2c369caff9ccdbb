package creditledger.command.rest;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.ChargeCredits;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.web.ValidId;
import creditledger.web.ValidReason;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Credits to spend at once. */
record ChargeBody(
        @NotNull @ValidId String operationId,
        @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long amount,

        @ValidReason @Nullable String reason,

        @ValidMetadata @Nullable Map<String, String> metadata)
        implements WriteBody {

    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new ChargeCredits(account, origin, operationId, amount);
    }
}
