package creditledger.api.command;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Coded;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Origin;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Ends an allowance: its credits expire, and those that are scheduled are revoked. */
public record EndAllowance(String account, Origin origin, String operationId, When when) implements KeyedCommand {

    public enum When implements Coded {
        PERIOD_END,
        NOW
    }

    @Override
    public CommandKind kind() {
        return CommandKind.END_ALLOWANCE;
    }

    @Route(name = "end_allowance", path = "allowances/{id}/end", scope = Scope.GRANT, summary = "End an allowance")
    public record EndAllowanceBody(
            @Nullable When when,
            @ValidText @Nullable String reason,
            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new EndAllowance(account, origin, id, requireNonNullElse(when, When.PERIOD_END));
        }
    }
}
