package creditledger.command.rest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import creditledger.api.command.AccountCommand;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.Overage;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.web.ValidReason;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How much of a hold to spend, and whether that ends it. */
record CaptureBody(
        @Min(0) @Max(Limits.MAX_AMOUNT) @Nullable Long amount,
        @JsonProperty("final") @Nullable Boolean finalCapture,
        @Nullable Overage overage,

        @ValidReason @Nullable String reason,

        @ValidMetadata @Nullable Map<String, String> metadata)
        implements WriteBody {

    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new CaptureCredits(
                account,
                origin,
                id,
                amount,
                requireNonNullElse(finalCapture, true),
                requireNonNullElse(overage, Overage.REFUSE));
    }
}
