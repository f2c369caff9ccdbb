package creditledger.command.rest;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.RevokeGrant;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.web.ValidReason;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How much to take from a grant that was too large. With no amount the grant ends. */
record RevokeBody(
        @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long amount,

        @ValidReason @Nullable String reason,

        @ValidMetadata @Nullable Map<String, String> metadata)
        implements WriteBody {

    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new RevokeGrant(account, origin, id, amount);
    }
}
