package creditledger.api.command;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records every expiry that is due now. It needs no key, because a second one finds nothing to do. */
public record ExpireCredits(String account, @Nullable String reason, Map<String, String> metadata)
        implements AccountCommand {
    public ExpireCredits(String account) {
        this(account, null, Map.of());
    }
}
