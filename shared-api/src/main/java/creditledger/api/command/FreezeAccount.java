package creditledger.api.command;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Ids;
import creditledger.api.value.Origin;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stops all draws on an account or, with {@code frozen} false, allows them again. */
public record FreezeAccount(String account, Origin origin, boolean frozen) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return frozen ? CommandKind.FREEZE : CommandKind.UNFREEZE;
    }

    @Override
    public String operationId() {
        return Ids.ACCOUNT_TERMS;
    }

    @Route(name = "freeze", path = "freeze", scope = Scope.GRANT, summary = "Stop an account from drawing credits")
    public record FreezeBody(
            @ValidText @Nullable String reason,
            @ValidMetadata @Nullable Map<String, String> metadata) implements WriteBody {
        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new FreezeAccount(account, origin, true);
        }
    }

    @Route(name = "unfreeze", path = "unfreeze", scope = Scope.GRANT, summary = "End a freeze")
    public record UnfreezeBody(
            @ValidText @Nullable String reason,
            @ValidMetadata @Nullable Map<String, String> metadata) implements WriteBody {
        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new FreezeAccount(account, origin, false);
        }
    }
}
