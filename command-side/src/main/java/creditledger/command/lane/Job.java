package creditledger.command.lane;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.Decision;
import creditledger.api.refusal.Refusal;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One piece of work for an account. Once it is queued, only the lane that has the account touches it. */
final class Job {
    /** After this many lost races a job asks the other writers for a turn. */
    private static final int CONFLICTS_BEFORE_A_TURN = 2;

    private final Submission submission;
    private final Task task;
    private final Consumer<Decision> reply;
    private @Nullable Decision decision;
    private int conflicts;
    private int outages;

    Job(Submission submission, Task task, Consumer<Decision> reply) {
        this.submission = submission;
        this.task = task;
        this.reply = reply;
    }

    Submission submission() {
        return submission;
    }

    Task task() {
        return task;
    }

    boolean finished() {
        return decision != null;
    }

    /**
     * An attempt that lost its connection may still commit, so after one a refusal proves nothing. An entry is safe
     * to report, because it fences that attempt.
     */
    void finish(Decision result) {
        boolean unproven = outages > 0
                && result instanceof Decision.Refused refused
                && refused.code() != Refusal.IDEMPOTENCY_KEY_REUSED;
        decision = unproven ? Lanes.UNAVAILABLE : result;
    }

    void reply() {
        reply.accept(requireNonNull(decision));
    }

    /** A wake-up gives way, because whoever won records what is due, and taking turns would reload the account for each. */
    void lostRace() {
        conflicts++;
        if (task instanceof Task.WakeUp) {
            finish(Lanes.UNAVAILABLE);
        }
    }

    /** Whether losing once more would make it a writer that keeps losing. */
    boolean contended() {
        return conflicts + 1 >= CONFLICTS_BEFORE_A_TURN;
    }

    int countOutage() {
        return ++outages;
    }
}
