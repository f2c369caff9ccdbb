package creditledger.command.lane;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.refusal.Refusal;
import creditledger.command.region.Gate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Queues commands for the lanes, and makes the caller wait for the commit. */
@Component
final class Lanes implements Commands, SmartLifecycle {
    static final Decision.Refused UNAVAILABLE = new Decision.Refused(
            Refusal.UNAVAILABLE, "The command may or may not have taken effect. Retry with the same key");
    static final Decision.Refused FAILED = new Decision.Refused(
            Refusal.INTERNAL_ERROR, "The command took no effect. The cause is in the server's log");

    /** Each waiting caller holds a request thread. Past the first number only idle accounts get one. */
    private static final int CROWDED_CALLERS = 512;

    private static final int MOST_CALLERS = 768;
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final LaneQueue queue;
    private final int lanes;
    private final List<Thread> threads = new ArrayList<>();
    private final AtomicInteger callers = new AtomicInteger();
    private final Brake brake = new Brake();
    private final GroupCommit groupCommit;
    private final Gate gate;
    private final Commands queued = this::queueAll;

    Lanes(GroupCommit groupCommit, LaneSettings settings, Gate gate) {
        this.gate = gate;
        this.groupCommit = groupCommit;
        this.lanes = settings.lanes();
        this.queue = new LaneQueue(lanes);
    }

    @Override
    public List<Decision> decideAll(List<? extends AccountCommand> commands) {
        return gate.pass(commands, queued);
    }

    private List<Decision> queueAll(List<? extends AccountCommand> commands) {
        var decisions = new AtomicReferenceArray<Decision>(commands.size());
        var unanswered = new CountDownLatch(commands.size());
        Map<String, Submission> submissions = new HashMap<>();
        for (int i = 0; i < commands.size(); i++) {
            int index = i;
            submissions
                    .computeIfAbsent(commands.get(i).account(), Submission::new)
                    .add(Task.of(commands.get(i)), decision -> {
                        decisions.set(index, decision);
                        unanswered.countDown();
                    });
        }
        if (!submitAndWait(submissions.values(), unanswered) && !commands.isEmpty()) {
            brake.hold(commands.size());
        }
        List<Decision> answers = new ArrayList<>(commands.size());
        for (int i = 0; i < commands.size(); i++) {
            answers.add(requireNonNullElse(decisions.get(i), UNAVAILABLE));
        }
        return answers;
    }

    /** Returns whether any of them was admitted. */
    private boolean submitAndWait(Collection<Submission> submissions, CountDownLatch unanswered) {
        boolean admitted = false;
        int waiting = callers.incrementAndGet();
        try {
            if (waiting <= MOST_CALLERS) {
                for (Submission submission : submissions) {
                    admitted |= submit(submission, waiting > CROWDED_CALLERS);
                }
                queue.wakeLane();
                if (!unanswered.await(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                    submissions.forEach(Submission::abandon);
                }
            }
        } catch (InterruptedException e) {
            submissions.forEach(Submission::abandon);
            Thread.currentThread().interrupt();
        } finally {
            callers.decrementAndGet();
        }
        return admitted;
    }

    /** Serves an account's wake-up without waiting for it. If that fails, the wake-up stays due. */
    void wake(String account, Consumer<Decision> whenOver) {
        Submission submission = new Submission(account);
        submission.add(new Task.WakeUp(), whenOver);
        submit(submission, false);
        queue.wakeLane();
    }

    private boolean submit(Submission submission, boolean crowded) {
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
        while (threads.size() < lanes) {
            Thread thread = new Thread(new Lane(queue, groupCommit), "lane-" + threads.size());
            thread.setDaemon(true);
            threads.add(thread);
            thread.start();
        }
    }

    /** Lets the lanes finish what they have admitted. */
    @Override
    public void stop() {
        queue.close();
        try {
            for (Thread thread : threads) {
                thread.join(PATIENCE.toMillis());
            }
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
