package creditledger.command.rest;

import creditledger.api.command.AccountCommand;
import creditledger.api.value.Origin;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON body of a write. */
interface WriteBody {
    @Nullable
    String reason();

    @Nullable
    Map<String, String> metadata();

    /** {@code id} is the reservation, grant or budget that the path names, or empty. */
    AccountCommand toCommand(String account, String id, Origin origin);
}
