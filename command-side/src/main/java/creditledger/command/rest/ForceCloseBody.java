package creditledger.command.rest;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.CloseBudget;
import creditledger.api.value.Origin;
import java.util.Map;
import org.hibernate.validator.constraints.CodePointLength;
import org.jspecify.annotations.Nullable;

/** Why a budget is taken back without the region's word. */
record ForceCloseBody(
        @CodePointLength(max = REASON_CHARACTERS, message = REASON_RULE) @Nullable
        String reason,

        @ValidMetadata @Nullable Map<String, String> metadata)
        implements WriteBody {
    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new CloseBudget(account, origin, id, true);
    }
}
