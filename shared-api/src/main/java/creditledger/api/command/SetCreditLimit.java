package creditledger.api.command;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Ids;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lets draws borrow while the account's debt stays within {@code amount}. */
public record SetCreditLimit(String account, Origin origin, long amount) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.CREDIT_LIMIT;
    }

    @Override
    public String operationId() {
        return Ids.ACCOUNT_TERMS;
    }

    @Route(
            name = "set_credit_limit",
            path = "credit-limit",
            scope = Scope.GRANT,
            summary = "Set how much an account may owe")
    public record CreditLimitBody(
            @NotNull @Min(0) @Max(Limits.MAX_AMOUNT) Long amount,
            @ValidText @Nullable String reason,
            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {
        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new SetCreditLimit(account, origin, amount);
        }
    }
}
