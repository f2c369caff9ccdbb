package creditledger.command.writer;

import creditledger.api.command.Decision;
import creditledger.api.refusal.RefusedException;
import creditledger.command.writer.CommandQueue.AccountBatch;
import creditledger.store.Daemons;
import creditledger.web.Outages;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** The writer's threads. Each lane takes whatever is waiting, commits it as one batch, and starts again. */
@Component
final class Lanes implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Lanes.class);
    private static final int PAUSE_AFTER_OUTAGE_MILLIS = 100;

    private final CommandQueue queue;
    private final GroupCommit groupCommit;
    private final List<Thread> threads;
    /** Answers one batch's callers while the lane waits for the database on the next. */
    private final ExecutorService replies = Executors.newSingleThreadExecutor(Daemons.named("replies"));

    Lanes(CommandQueue queue, GroupCommit groupCommit, WriterSettings settings) {
        this.queue = queue;
        this.groupCommit = groupCommit;
        var factory = Daemons.named("lane");
        this.threads = Stream.generate(() -> factory.newThread(this::run))
                .limit(settings.lanes())
                .toList();
    }

    private void run() {
        try {
            for (List<AccountBatch> batch = queue.take(); !batch.isEmpty(); batch = queue.take()) {
                boolean reachable = attempt(withoutAbandoned(batch));
                List<QueuedCommand> finished = queue.handBack(batch);
                replies.execute(() -> finished.forEach(QueuedCommand::reply));
                if (!reachable) {
                    Thread.sleep(PAUSE_AFTER_OUTAGE_MILLIS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static List<AccountBatch> withoutAbandoned(List<AccountBatch> batch) {
        List<AccountBatch> wanted = new ArrayList<>(batch.size());
        for (AccountBatch part : batch) {
            List<QueuedCommand> commands = new ArrayList<>(part.commands().size());
            for (int i = 0; i < part.commands().size(); ) {
                QueuedCommand first = part.commands().get(i);
                List<QueuedCommand> step = first.step();
                if (first.isAbandoned()) {
                    step.forEach(queued -> queued.finish(QueuedCommand.UNAVAILABLE));
                } else {
                    commands.addAll(step);
                }
                i += step.size();
            }
            if (!commands.isEmpty()) {
                wanted.add(new AccountBatch(part.account(), commands));
            }
        }
        return wanted;
    }

    /** Returns false if the database is unreachable. Commands that are left unfinished stay in the queue. */
    private boolean attempt(List<AccountBatch> batch) {
        try {
            groupCommit.run(batch);
            return true;
        } catch (RuntimeException | OutOfMemoryError e) {
            if (!Outages.explain(e)) {
                return attemptInHalves(batch, e);
            }
            LOG.warn("A batch will be tried again: {}", e.toString());
            batch.forEach(part -> part.commands().forEach(QueuedCommand::countOutage));
            return false;
        }
    }

    /** Narrows a failure down to the one command, or atomic batch, that causes it. */
    private boolean attemptInHalves(List<AccountBatch> batch, Throwable failure) {
        if (batch.size() > 1) {
            int half = batch.size() / 2;
            return attempt(batch.subList(0, half)) && attempt(batch.subList(half, batch.size()));
        }
        AccountBatch part = batch.get(0);
        List<QueuedCommand> left =
                part.commands().stream().filter(queued -> !queued.isFinished()).toList();
        int[] stepEnds = IntStream.range(0, left.size())
                .filter(i -> left.get(i).endsStep())
                .toArray();
        if (stepEnds.length > 1) {
            // The second half may not overtake the first, so it is left to the next batch.
            return attempt(List.of(new AccountBatch(
                    part.account(), left.subList(0, stepEnds[stepEnds.length / 2 - 1] + 1))));
        }
        if (failure instanceof RefusedException refused) {
            left.forEach(queued -> queued.finish(new Decision.Refused(refused.problem())));
            return true;
        }
        LOG.error("A command for {} failed", part.account(), failure);
        left.forEach(queued -> queued.finish(QueuedCommand.FAILED));
        return true;
    }

    @Override
    public void start() {
        threads.forEach(Thread::start);
    }

    /** Lets the lanes finish and answer what the queue has admitted. */
    @Override
    public void stop() {
        queue.close();
        try {
            for (Thread thread : threads) {
                thread.join(AccountWriter.TIMEOUT.toMillis());
            }
            replies.shutdown();
            replies.awaitTermination(AccountWriter.TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return threads.stream().anyMatch(Thread::isAlive);
    }

    /** The lanes start before the web server, and stop after it has drained. */
    @Override
    public int getPhase() {
        return 0;
    }
}
