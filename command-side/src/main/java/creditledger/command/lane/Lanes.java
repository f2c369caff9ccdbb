package creditledger.command.lane;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.command.Gate;
import creditledger.api.refusal.Refusal;
import creditledger.store.Daemons;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Queues commands for the lanes, and answers each caller after the commit. */
@Component
final class Lanes implements Commands, SmartLifecycle {
    static final Decision.Refused UNAVAILABLE = new Decision.Refused(
            Refusal.UNAVAILABLE, "The command may or may not have taken effect. Retry with the same key");
    static final Decision.Refused FAILED = new Decision.Refused(
            Refusal.INTERNAL_ERROR, "The command took no effect. The cause is in the server's log");

    /** Each waiting caller keeps its request's buffers. Past the first number only idle accounts are admitted. */
    private static final int CROWDED_CALLERS = 512;

    private static final int MOST_CALLERS = 1_024;
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final LaneQueue queue;
    private final int lanes;
    private final List<Thread> threads = new ArrayList<>();
    private final AtomicInteger callers = new AtomicInteger();
    private final Brake brake = new Brake();
    private final GroupCommit groupCommit;
    private final Gate gate;
    private final Commands queued = this::queueAll;

    /** Answers one batch's callers while the lane waits for the database on the next. */
    private final ExecutorService replies = Executors.newSingleThreadExecutor(Daemons.named("replies"));

    Lanes(GroupCommit groupCommit, LaneSettings settings, Gate gate) {
        this.gate = gate;
        this.groupCommit = groupCommit;
        this.lanes = settings.lanes();
        this.queue = new LaneQueue(lanes);
    }

    @Override
    public CompletableFuture<List<Decision>> submit(List<? extends AccountCommand> commands) {
        return gate.pass(commands, queued);
    }

    private CompletableFuture<List<Decision>> queueAll(List<? extends AccountCommand> commands) {
        if (commands.isEmpty()) {
            return CompletableFuture.completedFuture(List.of());
        }
        Ticket ticket = new Ticket(commands);
        int waiting = callers.incrementAndGet();
        if (waiting > MOST_CALLERS || !admit(ticket, waiting > CROWDED_CALLERS)) {
            callers.decrementAndGet();
            return brake.hold(ticket.soFar());
        }
        return ticket.outcome(PATIENCE).whenComplete((decisions, failure) -> callers.decrementAndGet());
    }

    /** Returns whether any part of it was admitted. */
    private boolean admit(Ticket ticket, boolean crowded) {
        boolean admitted = false;
        for (Submission submission : ticket.submissions()) {
            admitted |= offer(submission, crowded);
        }
        queue.wakeLane();
        return admitted;
    }

    /** Serves an account's wake-up without waiting for it. If that fails, the wake-up stays due. */
    void wake(String account, Consumer<Decision> whenOver) {
        Submission submission = new Submission(account);
        submission.add(new Task.WakeUp(), whenOver);
        offer(submission, false);
        queue.wakeLane();
    }

    private boolean offer(Submission submission, boolean crowded) {
        Decision refusal = queue.offer(submission, crowded);
        if (refusal != null) {
            for (Job job : submission.jobs()) {
                job.finish(refusal);
                job.reply();
            }
        }
        return refusal == null;
    }

    @Override
    public void start() {
        var factory = Daemons.named("lane");
        while (threads.size() < lanes) {
            Thread thread = factory.newThread(new Lane(queue, groupCommit, replies));
            threads.add(thread);
            thread.start();
        }
    }

    /** Lets the lanes finish and answer what they have admitted. */
    @Override
    public void stop() {
        queue.close();
        try {
            for (Thread thread : threads) {
                thread.join(PATIENCE.toMillis());
            }
            replies.shutdown();
            replies.awaitTermination(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return threads.stream().anyMatch(Thread::isAlive);
    }

    /** Before the web server starts, and after it has drained. */
    @Override
    public int getPhase() {
        return 0;
    }
}
