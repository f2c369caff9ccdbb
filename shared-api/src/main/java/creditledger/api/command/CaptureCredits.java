package creditledger.api.command;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Spends held credits, all of them if there is no amount. A final capture gives the rest back. */
public record CaptureCredits(
        String account,
        Origin origin,
        String operationId,
        @Nullable Long amount,
        boolean finalCapture,
        Overage overage,
        @Nullable Long reservationSequence)
        implements KeyedCommand.OnHold {
    public CaptureCredits(
            String account,
            Origin origin,
            String operationId,
            @Nullable Long amount,
            boolean finalCapture,
            Overage overage) {
        this(account, origin, operationId, amount, finalCapture, overage, null);
    }

    @Override
    public CommandKind kind() {
        return CommandKind.CAPTURE;
    }

    @Override
    public long requested() {
        return amount == null ? 0 : amount;
    }

    @Route(name = "capture", path = "reservations/{id}/capture", scope = Scope.SETTLE, summary = "Spend held credits")
    public record CaptureBody(
            @Min(0) @Max(Limits.MAX_AMOUNT) @Nullable Long amount,
            @JsonProperty("final") @Nullable Boolean finalCapture,
            @Nullable Overage overage,

            @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long reservationSequence,
            @ValidText @Nullable String reason,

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
                    requireNonNullElse(overage, Overage.REFUSE),
                    reservationSequence);
        }
    }
}
