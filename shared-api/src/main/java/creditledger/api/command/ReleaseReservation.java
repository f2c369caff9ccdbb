package creditledger.api.command;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Origin;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives back all that is still held. */
public record ReleaseReservation(String account, Origin origin, String operationId) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.RELEASE;
    }

    @Route(name = "release", path = "reservations/{id}/release", scope = Scope.SETTLE, summary = "Give a hold back")
    public record ReleaseBody(
            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata) implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new ReleaseReservation(account, origin, id);
        }
    }
}
