package creditledger.api.command;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Origin;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records every expiry that is due now. It needs no key, because a second one finds nothing to do. */
public record ExpireCredits(String account, @Nullable String reason, Map<String, String> metadata)
        implements AccountCommand {
    public ExpireCredits(String account) {
        this(account, null, Map.of());
    }

    @Route(name = "expire", path = "expire", scope = Scope.ADMIN, summary = "Record the expiries that are due now")
    public record ExpireBody(
            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata) implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new ExpireCredits(account, reason, origin.metadata());
        }
    }
}
