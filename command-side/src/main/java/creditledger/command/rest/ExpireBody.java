package creditledger.command.rest;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.ExpireCredits;
import creditledger.api.value.Origin;
import creditledger.web.ValidReason;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Why expiries are recorded by hand. */
record ExpireBody(
        @ValidReason @Nullable String reason,

        @ValidMetadata @Nullable Map<String, String> metadata) implements WriteBody {

    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new ExpireCredits(account, reason, origin.metadata());
    }
}
