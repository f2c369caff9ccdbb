package creditledger.command.writer;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Decision;
import creditledger.api.command.KeyedCommand;
import creditledger.api.refusal.Refusal;
import creditledger.store.Fingerprint;
import creditledger.store.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A command, or a wake-up, from the queue to its reply. Once queued, only the lane that has its account touches it. */
final class QueuedCommand {
    static final Decision.Refused UNAVAILABLE = new Decision.Refused(
            Refusal.UNAVAILABLE, "The command may or may not have taken effect. Retry with the same key");
    static final Decision.Refused FAILED = new Decision.Refused(
            Refusal.INTERNAL_ERROR, "The command took no effect. The cause is in the server's log");

    private static final int CONFLICTS_BEFORE_A_TURN = 2;
    private static final int MOST_OUTAGES = 3;

    private final Group group;
    private final @Nullable AccountCommand command;
    private final @Nullable Probe key;
    private final long fingerprint;
    private final Consumer<Decision> reply;
    private @Nullable Decision decision;
    private int conflicts;
    private int outages;

    /** The key and the fingerprint are worked out here, on the request's thread, which spares the lane that work. */
    private QueuedCommand(Group group, @Nullable AccountCommand command, Consumer<Decision> reply) {
        this.group = group;
        this.command = command;
        this.key = command instanceof KeyedCommand keyed ? Probe.key(keyed) : null;
        this.fingerprint = command instanceof KeyedCommand keyed ? Fingerprint.of(keyed) : 0;
        this.reply = reply;
    }

    /** Null for a wake-up. */
    @Nullable
    AccountCommand command() {
        return command;
    }

    boolean isWakeUp() {
        return command == null;
    }

    /** Finds an earlier use of the command's idempotency key. Null if it takes none. */
    @Nullable
    Probe key() {
        return key;
    }

    long fingerprint() {
        return fingerprint;
    }

    boolean isLastOfRequest() {
        return equals(group.commands.get(group.commands.size() - 1));
    }

    Mode mode() {
        return group.mode;
    }

    /** The commands that are decided together with this one: its atomic batch, or itself alone. */
    List<QueuedCommand> step() {
        return group.mode == Mode.EACH ? List.of(this) : group.commands;
    }

    /** Whether an account's commands may be split after this one, which they may not inside an atomic batch. */
    boolean endsStep() {
        return group.mode == Mode.EACH || isLastOfRequest();
    }

    boolean isAbandoned() {
        return group.abandoned;
    }

    /** Another node appended to the account first. A wake-up then gives up, because that node has recorded what was due. */
    void countConflict() {
        conflicts++;
        if (isWakeUp()) {
            finish(UNAVAILABLE);
        }
    }

    /** True if one more conflict puts this node in the store's queue for a turn at the account. */
    boolean isContended() {
        return conflicts + 1 >= CONFLICTS_BEFORE_A_TURN;
    }

    void countOutage() {
        if (++outages >= MOST_OUTAGES) {
            group.abandon();
        }
    }

    /**
     * An attempt that lost its connection may still commit, so after one a refusal proves nothing. An entry is safe to
     * report, because it moves the head and so stops that attempt.
     */
    boolean isUnproven(Decision result) {
        return outages > 0
                && result instanceof Decision.Refused refused
                && refused.code() != Refusal.IDEMPOTENCY_KEY_REUSED
                && refused.code() != Refusal.NOT_APPLIED;
    }

    void finish(Decision result) {
        decision = isUnproven(result) ? UNAVAILABLE : result;
    }

    boolean isFinished() {
        return decision != null;
    }

    void reply() {
        reply.accept(requireNonNull(decision));
    }

    /** How the commands of a {@link Group} depend on each other. */
    enum Mode {
        EACH,
        ALL_OR_NOTHING,
        /** An atomic batch of which an item was refused before it came to the queue. */
        REPLAYS_ONLY
    }

    /** The commands that one request has for one account. They are admitted together, and abandoned together. */
    static final class Group {
        private final String account;
        private final Mode mode;
        private final List<QueuedCommand> commands = new ArrayList<>(1);
        private volatile boolean abandoned;

        Group(String account, Mode mode) {
            this.account = account;
            this.mode = mode;
        }

        static Group wakeUp(String account, Consumer<Decision> reply) {
            Group group = new Group(account, Mode.EACH);
            group.commands.add(new QueuedCommand(group, null, reply));
            return group;
        }

        void add(AccountCommand command, Consumer<Decision> reply) {
            commands.add(new QueuedCommand(this, command, reply));
        }

        String account() {
            return account;
        }

        List<QueuedCommand> commands() {
            return commands;
        }

        void refuse(Decision.Refused refusal) {
            commands.forEach(queued -> queued.reply.accept(refusal));
        }

        /** Stops the commands that have not started, so that none overtakes an earlier one that the caller will retry. */
        void abandon() {
            abandoned = true;
        }
    }
}
