package creditledger.api.command;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.refusal.FieldError;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds {@code amount} (which may be 0) to a hold, and sets its deadline anew if there is a time. */
public record ExtendReservation(
        String account,
        Origin origin,
        String operationId,
        long amount,
        @Nullable Integer ttlSeconds,
        @Nullable Long reservationSequence)
        implements KeyedCommand.OnHold {
    public ExtendReservation(
            String account, Origin origin, String operationId, long amount, @Nullable Integer ttlSeconds) {
        this(account, origin, operationId, amount, ttlSeconds, null);
    }

    @Override
    public CommandKind kind() {
        return CommandKind.EXTEND;
    }

    @Override
    public long requested() {
        return amount;
    }

    @Route(
            name = "extend",
            path = "reservations/{id}/extend",
            scope = Scope.SETTLE,
            summary = "Add credits or time to a hold")
    public record ExtendBody(
            @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long amount,
            @Min(1) @Max(Limits.MAX_TTL_SECONDS) @Nullable Integer ttlSeconds,

            @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long reservationSequence,
            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            if (amount == null && ttlSeconds == null) {
                throw new RefusedException(Problem.invalid(List.of(
                        new FieldError("amount", "is required without ttl_seconds"),
                        new FieldError("ttl_seconds", "is required without amount"))));
            }
            return new ExtendReservation(
                    account, origin, id, requireNonNullElse(amount, 0L), ttlSeconds, reservationSequence);
        }
    }
}
