package creditledger.command.account.state;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import creditledger.api.value.Allocation;
import creditledger.api.value.Balance;
import creditledger.api.value.LimitCount;
import creditledger.api.value.Operation;
import creditledger.command.account.state.GrantLosses.Loss;
import creditledger.command.account.state.LiveGrants.LiveGrant;
import creditledger.command.account.state.LiveLimits.LiveLimit;
import java.time.Instant;
import java.util.List;
import java.util.Map;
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
        @Nullable List<Loss> losses,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<String> budgets,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<LiveAllowance> allowances,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<LiveLimit> limits) {

    /** A snapshot from before losses were kept lacks them, and the open budgets too. */
    public boolean complete() {
        return losses != null;
    }

    public record Regions(@Nullable String home, List<String> openBudgets, List<Allocation> repaid) {}

    public record OpenHold(
            Operation operation,
            List<Allocation> pinned,
            List<Allocation> captured,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            Map<String, Long> heldOver,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            List<LimitCount> counts) {}
}
