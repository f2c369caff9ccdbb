package creditledger.command.usage;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import creditledger.store.Probe;
import org.jspecify.annotations.Nullable;

/**
 * What became of one usage event.
 *
 * @param id null only if a rejected event has none that can be read
 * @param key what the store keeps the event under, unless it was rejected
 */
record UsageResult(
        @Nullable String id,
        UsageStatus status,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Refusal code,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String detail,
        @JsonIgnore @Nullable Probe key) {

    enum UsageStatus implements Coded {
        APPLIED,
        DUPLICATE,
        PARKED,
        REJECTED
    }

    static UsageResult of(UsageEvent event, UsageStatus status) {
        return new UsageResult(event.id(), status, null, null, event.key());
    }

    static UsageResult rejected(@Nullable String id, Problem problem) {
        return new UsageResult(id, UsageStatus.REJECTED, problem.code(), problem.detail(), null);
    }

    /** Throws if the event was not decided, because its sender must then try again. */
    static UsageResult of(UsageEvent event, Decision decision) {
        if (decision instanceof Decision.Refused refused && refused.code() == Refusal.WRONG_CELL) {
            // A region whose budgets are closed sends a charge home, and would do so again on every retry.
            return rejected(event.id(), refused.problem());
        }
        Refusal undecided = whyUndecided(decision);
        if (undecided != null) {
            throw sendAgain(undecided);
        }
        Refusal declined = whyDeclined(decision);
        if (declined != null) {
            return rejected(event.id(), Problem.of(declined, declined.title()));
        }
        return of(event, decision instanceof Decision.Recorded ? UsageStatus.APPLIED : UsageStatus.DUPLICATE);
    }

    /** A repeat of a declined event is declined too, because its sender may have missed the first answer. */
    private static @Nullable Refusal whyDeclined(Decision decision) {
        Entry entry = decision instanceof Decision.Recorded recorded
                ? recorded.entry()
                : decision instanceof Decision.Replayed replayed ? replayed.entry() : null;
        return entry != null && entry.event() instanceof CommandDeclined declined ? declined.code() : null;
    }

    /** Null if it was decided. A reused key is the same source and id with other data, which is still a duplicate. */
    static @Nullable Refusal whyUndecided(Decision decision) {
        return decision instanceof Decision.Refused refused && refused.code() != Refusal.IDEMPOTENCY_KEY_REUSED
                ? refused.code()
                : null;
    }

    static RefusedException sendAgain(Refusal cause) {
        // An operation disappears between two lookups only if the database failed over. The retry parks the event.
        Refusal code = cause == Refusal.OPERATION_NOT_FOUND ? Refusal.UNAVAILABLE : cause;
        return new RefusedException(code, "Send all the events again. Those that took effect will be duplicates");
    }
}
