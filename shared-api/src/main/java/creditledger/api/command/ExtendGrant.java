package creditledger.api.command;

import com.fasterxml.jackson.annotation.JsonProperty;
import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Origin;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves the expiry of the grant named by {@code operationId}, either way. With no time it never expires. */
public record ExtendGrant(
        String account,
        Origin origin,
        String operationId,
        @Nullable Instant expiresAt) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.EXTEND_GRANT;
    }

    /** The time is required even when it is null, so that a misbuilt body cannot make credits last for ever. */
    @Route(
            name = "extend_grant",
            path = "grants/{id}/extend",
            scope = Scope.GRANT,
            summary = "Change when a grant expires")
    public record ExtendGrantBody(
            @JsonProperty(required = true) @Nullable Instant expiresAt,
            @ValidText @Nullable String reason,
            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {
        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new ExtendGrant(account, origin, id, expiresAt);
        }
    }
}
