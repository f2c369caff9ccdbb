package creditledger.command.account;

import creditledger.api.value.Allocation;
import creditledger.api.value.Balance;
import creditledger.api.value.Operation;
import java.time.Instant;
import java.util.List;

/** An immutable copy of an {@link AccountState}. */
public record AccountSnapshot(
        long sequence, String hash, Instant recordedAt, Balance balance, List<LiveGrant> grants, List<OpenHold> holds) {
    public record OpenHold(Operation operation, List<Allocation> pinned, List<Allocation> captured) {}
}
