package creditledger.api.command;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Origin;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Removes the spending limit named by {@code operationId}, with its counts. */
public record RemoveLimit(String account, Origin origin, String operationId) implements KeyedCommand {

    @Override
    public CommandKind kind() {
        return CommandKind.REMOVE_LIMIT;
    }

    @Route(name = "remove_limit", path = "limits/{id}/remove", scope = Scope.GRANT, summary = "Remove a spending limit")
    public record RemoveLimitBody(
            @ValidText @Nullable String reason,
            @ValidMetadata @Nullable Map<String, String> metadata) implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new RemoveLimit(account, origin, id);
        }
    }
}
