package creditledger.command.rest;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.value.Origin;
import creditledger.web.ValidReason;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Why a hold is given back. */
record ReleaseBody(
        @ValidReason @Nullable String reason,

        @ValidMetadata @Nullable Map<String, String> metadata) implements WriteBody {

    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new ReleaseReservation(account, origin, id);
    }
}
