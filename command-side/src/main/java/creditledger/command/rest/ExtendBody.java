package creditledger.command.rest;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.ExtendReservation;
import creditledger.api.refusal.FieldError;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.web.ValidReason;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** More credits for a hold, a new deadline from now, or both. */
record ExtendBody(
        @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long amount,
        @Min(1) @Max(Limits.MAX_TTL_SECONDS) @Nullable Integer ttlSeconds,

        @ValidReason @Nullable String reason,

        @ValidMetadata @Nullable Map<String, String> metadata)
        implements WriteBody {

    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        if (amount == null && ttlSeconds == null) {
            throw new RefusedException(Problem.invalid(List.of(
                    new FieldError("amount", "is required without ttl_seconds"),
                    new FieldError("ttl_seconds", "is required without amount"))));
        }
        return new ExtendReservation(account, origin, id, requireNonNullElse(amount, 0L), ttlSeconds);
    }
}
