package creditledger.command.account.state;

import creditledger.api.value.Allocation;
import creditledger.api.value.Balance;
import creditledger.api.value.Operation;
import creditledger.command.account.state.GrantLosses.Loss;
import creditledger.command.account.state.LiveGrants.LiveGrant;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable copy of an {@link AccountState}. */
public record AccountSnapshot(
        long sequence,
        String hash,
        Instant recordedAt,
        Balance balance,
        List<LiveGrant> grants,
        List<OpenHold> holds,
        @Nullable Regions regions,
        @Nullable List<Loss> losses) {
    /** A snapshot from before losses were kept lacks some, unless the account had lost no credit. */
    public boolean complete() {
        return losses != null || balance.expired() + balance.revoked() == 0;
    }

    public record Regions(@Nullable String home, List<String> openBudgets, List<Allocation> repaid) {}

    public record OpenHold(Operation operation, List<Allocation> pinned, List<Allocation> captured) {}
}
