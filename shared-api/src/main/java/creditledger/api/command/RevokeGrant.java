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

/** Ends the grant named by {@code operationId} or, with an amount, takes that much of what is free in it. */
public record RevokeGrant(
        String account,
        Origin origin,
        String operationId,
        @Nullable Long amount) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.REVOKE;
    }

    @Override
    public long requested() {
        return amount == null ? 0 : amount;
    }

    @Route(name = "revoke", path = "grants/{id}/revoke", scope = Scope.GRANT, summary = "End or correct a grant")
    public record RevokeBody(
            @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long amount,

            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new RevokeGrant(account, origin, id, amount);
        }
    }
}
