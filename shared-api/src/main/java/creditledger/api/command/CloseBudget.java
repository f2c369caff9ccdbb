package creditledger.api.command;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Origin;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Asks the region for a budget's unspent credits or, with {@code force}, takes them back without its word. */
public record CloseBudget(String account, Origin origin, String operationId, boolean force) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return force ? CommandKind.FORCE_BUDGET : CommandKind.CLOSE_BUDGET;
    }

    @Route(
            name = "close_budget",
            path = "budgets/{id}/close",
            scope = Scope.GRANT,
            summary = "Ask a region to return a budget")
    public record CloseBudgetBody(
            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata) implements WriteBody {
        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new CloseBudget(account, origin, id, false);
        }
    }

    @Route(
            name = "force_budget",
            path = "budgets/{id}/force-close",
            scope = Scope.ADMIN,
            summary = "Take a budget back from a lost region")
    public record ForceCloseBody(
            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata) implements WriteBody {
        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new CloseBudget(account, origin, id, true);
        }
    }
}
