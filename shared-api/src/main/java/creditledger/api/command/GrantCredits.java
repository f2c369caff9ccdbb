package creditledger.api.command;

import creditledger.api.value.Category;
import creditledger.api.value.Origin;
import creditledger.api.value.Price;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Adds credits. The operation id becomes the grant's id. */
public record GrantCredits(
        String account,
        Origin origin,
        String operationId,
        long amount,
        @Nullable Instant expiresAt,
        int priority,
        Category category,
        @Nullable Price price)
        implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.GRANT;
    }

    @Override
    public long requested() {
        return amount;
    }
}
