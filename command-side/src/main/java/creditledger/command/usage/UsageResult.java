package creditledger.command.usage;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.command.Decision;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import org.jspecify.annotations.Nullable;

/**
 * What became of one usage event.
 *
 * @param id null only if a rejected event has none that can be read
 */
record UsageResult(
        @Nullable String id,
        UsageStatus status,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Refusal code,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String detail) {

    enum UsageStatus implements Coded {
        APPLIED,
        DUPLICATE,
        PARKED,
        REJECTED
    }

    static UsageResult of(UsageEvent event, UsageStatus status) {
        return new UsageResult(event.id(), status, null, null);
    }

    static UsageResult rejected(@Nullable String id, Problem problem) {
        return new UsageResult(id, UsageStatus.REJECTED, problem.code(), problem.detail());
    }

    /** Throws if the event was not decided, because its sender must then try again. */
    static UsageResult of(UsageEvent event, Decision decision) {
        if (decision instanceof Decision.Recorded recorded) {
            return recorded.entry().event() instanceof CommandDeclined declined
                    ? rejected(
                            event.id(),
                            Problem.of(declined.code(), declined.code().title()))
                    : of(event, UsageStatus.APPLIED);
        }
        Refusal undecided = whyUndecided(decision);
        if (undecided != null) {
            throw sendAgain(undecided);
        }
        return of(event, UsageStatus.DUPLICATE);
    }

    /** Null if it was decided. A reused key is the same source and id with other data, which is still a duplicate. */
    static @Nullable Refusal whyUndecided(Decision decision) {
        return decision instanceof Decision.Refused refused && refused.code() != Refusal.IDEMPOTENCY_KEY_REUSED
                ? refused.code()
                : null;
    }

    static RefusedException sendAgain(Refusal cause) {
        // An operation is gone between two looks only if the database failed over. The retry parks the event.
        Refusal code = cause == Refusal.OPERATION_NOT_FOUND ? Refusal.UNAVAILABLE : cause;
        return new RefusedException(code, "Send all the events again. Those that took effect will be duplicates");
    }
}
