package creditledger.api.command;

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

/** Gives back all that is still held. */
public record ReleaseReservation(
        String account,
        Origin origin,
        String operationId,
        @Nullable Long reservationSequence) implements KeyedCommand.OnHold {
    public ReleaseReservation(String account, Origin origin, String operationId) {
        this(account, origin, operationId, null);
    }

    @Override
    public CommandKind kind() {
        return CommandKind.RELEASE;
    }

    @Route(name = "release", path = "reservations/{id}/release", scope = Scope.SETTLE, summary = "Give a hold back")
    public record ReleaseBody(
            @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long reservationSequence,
            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new ReleaseReservation(account, origin, id, reservationSequence);
        }
    }
}
