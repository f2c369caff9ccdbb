package creditledger.command.writer;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.Decision;
import creditledger.api.refusal.Refusal;
import creditledger.command.writer.QueuedCommand.Group;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * The commands that wait for the lanes: bounded per account and in all, and served to the accounts in turn. An account is
 * with one lane at a time. A second lane starts only when it is worth it, because two small batches cost more than one.
 */
@Component
final class CommandQueue {
    static final int BATCH_COMMANDS = 1_000;
    static final int ACCOUNT_REQUESTS = 256;
    static final int ACCOUNT_COMMANDS = 10_000;

    /** Past this many commands, only accounts that have nothing waiting are admitted. Past twice as many, none is. */
    static final int CROWDED_COMMANDS = 40_000;

    /** Caps one account's requests in a batch, because other accounts' answers wait for the CPU behind theirs. */
    static final int ACCOUNT_REQUESTS_PER_BATCH = 48;

    static final int COMMANDS_WORTH_ANOTHER_LANE = 100;
    private static final long WAIT_WORTH_ANOTHER_LANE = TimeUnit.MILLISECONDS.toNanos(20);

    private static final Decision.Refused BUSY =
            new Decision.Refused(Refusal.ACCOUNT_BUSY, "Retry with the same key in a moment");

    /** A command stays here until it is finished, so one that a batch fails to store keeps its place. */
    private final Map<String, Waiting> accounts = new HashMap<>();

    /** The accounts that no lane has, in the order in which they will be served. */
    private final Deque<Waiting> ready = new ArrayDeque<>();

    /** The lane that worked last goes first: it and its database session are in the processor's cache. */
    private final Deque<Thread> idle = new ArrayDeque<>();

    private int commands;
    private int readyCommands;
    private int busyLanes;
    private long lastTaken;
    private boolean closed;

    /** An account's part of a batch: its oldest waiting commands, in order. */
    record AccountBatch(String account, List<QueuedCommand> commands) {}

    private static final class Waiting {
        final ArrayDeque<QueuedCommand> commands = new ArrayDeque<>(2);
        final String account;
        int requests;
        boolean taken;

        Waiting(String account) {
            this.account = account;
        }

        boolean startsWithWakeUp() {
            return commands.getFirst().isWakeUp();
        }
    }

    CommandQueue(WriterSettings settings) {
        // Each lane counts as busy until its first call of take().
        this.busyLanes = settings.lanes();
    }

    /**
     * Queues the groups that fit, refuses the others, and returns whether any was queued. A lane is woken only at the end,
     * so that a request for many accounts starts out in one batch.
     */
    boolean offerAll(Collection<Group> groups, boolean crowded) {
        boolean admitted = false;
        for (Group group : groups) {
            Decision.Refused refusal = offer(group, crowded);
            if (refusal == null) {
                admitted = true;
            } else {
                group.refuse(refusal);
            }
        }
        wakeLane();
        return admitted;
    }

    /** Queues the group, or says why not. {@code crowded} is whether many requests are waiting. */
    synchronized Decision.@Nullable Refused offer(Group group, boolean crowded) {
        Waiting waiting = accounts.get(group.account());
        int more = group.commands().size();
        if (waiting != null
                && (crowded
                        || commands >= CROWDED_COMMANDS
                        || waiting.requests >= ACCOUNT_REQUESTS
                        || waiting.commands.size() + more > ACCOUNT_COMMANDS)) {
            return BUSY;
        }
        if (closed || commands >= 2 * CROWDED_COMMANDS) {
            return QueuedCommand.UNAVAILABLE;
        }
        if (waiting == null) {
            waiting = new Waiting(group.account());
            accounts.put(group.account(), waiting);
            ready.addLast(waiting);
        }
        waiting.commands.addAll(group.commands());
        waiting.requests++;
        commands += more;
        readyCommands += waiting.taken ? 0 : more;
        return null;
    }

    private synchronized void wakeLane() {
        if (worthTaking() || closed) {
            notifyAll();
        }
    }

    /** The next batch, with an equal part for each account. It is empty only once the queue is closed and drained. */
    synchronized List<AccountBatch> take() throws InterruptedException {
        busyLanes--;
        idle.push(Thread.currentThread());
        try {
            while (!worthTaking() || !Thread.currentThread().equals(idle.peek())) {
                if (closed && ready.isEmpty()) {
                    return List.of();
                }
                wait();
            }
        } finally {
            idle.remove(Thread.currentThread());
        }
        busyLanes++;
        // A wake-up may have to load a large account first, so no caller shares its batch or waits for its lane.
        boolean wakeUps = ready.getFirst().startsWithWakeUp();
        lastTaken = System.nanoTime() - (wakeUps ? WAIT_WORTH_ANOTHER_LANE : 0);
        List<AccountBatch> batch = new ArrayList<>();
        for (int room = BATCH_COMMANDS;
                room > 0 && !ready.isEmpty() && ready.getFirst().startsWithWakeUp() == wakeUps; ) {
            AccountBatch part = takePart(readyCommands <= room ? room : Math.max(1, room / ready.size()));
            batch.add(part);
            room -= part.commands().size();
        }
        wakeLane();
        return batch;
    }

    private boolean worthTaking() {
        return !ready.isEmpty()
                && (busyLanes == 0
                        || closed
                        || readyCommands >= COMMANDS_WORTH_ANOTHER_LANE
                        || System.nanoTime() - lastTaken > WAIT_WORTH_ANOTHER_LANE);
    }

    private AccountBatch takePart(int most) {
        Waiting waiting = ready.removeFirst();
        waiting.taken = true;
        readyCommands -= waiting.commands.size();
        List<QueuedCommand> oldest = new ArrayList<>(Math.min(most, waiting.commands.size()));
        int requests = 0;
        for (QueuedCommand queued : waiting.commands) {
            oldest.add(queued);
            requests += queued.isLastOfRequest() ? 1 : 0;
            if (queued.endsStep() && (oldest.size() >= most || requests >= ACCOUNT_REQUESTS_PER_BATCH)) {
                break;
            }
        }
        return new AccountBatch(waiting.account, oldest);
    }

    /**
     * Hands a batch's accounts back, with those that it did not reach served first, and returns its finished commands. The
     * lane must not look at the others again, because another lane may finish them at any moment.
     */
    synchronized List<QueuedCommand> handBack(List<AccountBatch> batch) {
        List<QueuedCommand> finished = new ArrayList<>();
        for (int i = 0; i < batch.size(); i++) {
            AccountBatch part = batch.get(i);
            Waiting waiting = requireNonNull(accounts.get(part.account()));
            boolean reached = moveFinished(part, waiting, finished) || i == 0;
            waiting.taken = false;
            readyCommands += waiting.commands.size();
            if (waiting.commands.isEmpty()) {
                accounts.remove(part.account());
            } else if (reached) {
                ready.addLast(waiting);
            } else {
                ready.addFirst(waiting);
            }
        }
        return finished;
    }

    private boolean moveFinished(AccountBatch part, Waiting waiting, List<QueuedCommand> finished) {
        int before = commands;
        for (QueuedCommand queued : part.commands()) {
            if (queued.isFinished()) {
                waiting.commands.removeFirstOccurrence(queued);
                waiting.requests -= queued.isLastOfRequest() ? 1 : 0;
                commands--;
                finished.add(queued);
            }
        }
        return commands < before;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
