package creditledger.api.command;

import creditledger.api.access.Scope;
import creditledger.api.command.GrantCredits.GrantBody.PriceBody;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.api.value.Price;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changes those terms of an allowance that it names, from the next period. */
public record ChangeAllowance(
        String account,
        Origin origin,
        String operationId,
        @Nullable Long amount,
        @Nullable Long rolloverCap,
        @Nullable Price price)
        implements KeyedCommand {

    @Override
    public CommandKind kind() {
        return CommandKind.CHANGE_ALLOWANCE;
    }

    @Route(
            name = "change_allowance",
            path = "allowances/{id}/change",
            scope = Scope.GRANT,
            summary = "Change an allowance from its next period")
    public record ChangeAllowanceBody(
            @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long amount,
            @Min(0) @Max(Limits.MAX_AMOUNT) @Nullable Long rolloverCap,
            @Valid @Nullable PriceBody price,
            @ValidText @Nullable String reason,
            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            if (amount == null && rolloverCap == null && price == null) {
                throw RefusedException.invalid("amount", "is required without rollover_cap or price");
            }
            return new ChangeAllowance(account, origin, id, amount, rolloverCap, PriceBody.toPrice(price));
        }
    }
}
