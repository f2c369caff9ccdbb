package creditledger.command.rest;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.ExpireCredits;
import creditledger.api.value.Origin;
import java.util.Map;
import org.hibernate.validator.constraints.CodePointLength;
import org.jspecify.annotations.Nullable;

/** Why expiries are recorded by hand. */
record ExpireBody(
        @CodePointLength(max = REASON_CHARACTERS, message = REASON_RULE) @Nullable
        String reason,

        @ValidMetadata @Nullable Map<String, String> metadata)
        implements WriteBody {

    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new ExpireCredits(account, reason, origin.metadata());
    }
}
