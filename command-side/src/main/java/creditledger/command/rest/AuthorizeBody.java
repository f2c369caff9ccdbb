package creditledger.command.rest;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.AuthorizeCredits;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.web.ValidId;
import creditledger.web.ValidReason;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Credits to hold, and for how long. */
record AuthorizeBody(
        @NotNull @ValidId String operationId,
        @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long amount,
        @Min(1) @Max(Limits.MAX_TTL_SECONDS) @Nullable Integer ttlSeconds,

        @ValidReason @Nullable String reason,

        @ValidMetadata @Nullable Map<String, String> metadata)
        implements WriteBody {

    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new AuthorizeCredits(
                account,
                origin,
                operationId,
                amount,
                requireNonNullElse(ttlSeconds, AuthorizeCredits.DEFAULT_TTL_SECONDS));
    }
}
