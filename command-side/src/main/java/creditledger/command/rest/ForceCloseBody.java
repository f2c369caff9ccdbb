package creditledger.command.rest;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.CloseBudget;
import creditledger.api.value.Origin;
import creditledger.web.ValidReason;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Why a budget is taken back without the region's word. */
record ForceCloseBody(
        @ValidReason @Nullable String reason,

        @ValidMetadata @Nullable Map<String, String> metadata) implements WriteBody {
    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new CloseBudget(account, origin, id, true);
    }
}
