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

/** Takes back the payment of the grant named by {@code operationId}: all that is left of it, if there is no amount. */
public record ChargeBackGrant(
        String account,
        Origin origin,
        String operationId,
        @Nullable Long amount) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.CHARGEBACK;
    }

    @Override
    public long requested() {
        return amount == null ? 0 : amount;
    }

    @Route(
            name = "chargeback",
            path = "grants/{id}/chargeback",
            scope = Scope.GRANT,
            summary = "Take a grant back, as debt if it was spent")
    public record ChargebackBody(
            @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long amount,
            @ValidText @Nullable String reason,
            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {
        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new ChargeBackGrant(account, origin, id, amount);
        }
    }
}
