package creditledger.server.http;

import creditledger.store.Daemons;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs Tomcat's tasks on as few threads as keep up. A write's tasks take microseconds and never wait, so a pool that
 * wakes a thread for each spends a fifth of the server's time on switching. Here a task is left to the thread that is
 * at work already. Only when that thread is slow to come back, as in a read of the database, are more put to work.
 */
final class Workers implements Executor {
    private static final long SLOW_TASK_NANOS = TimeUnit.MICROSECONDS.toNanos(300);
    private static final long LONGEST_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    private record Waiting(Runnable task, long since) {}

    private final Deque<Waiting> queue = new ArrayDeque<>();
    private final int mostThreads;

    /** A cached pool reuses the thread that worked last, so those that a burst needed end after it. */
    private final Executor threads = Executors.newCachedThreadPool(Daemons.named("http"));

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("http-watch"));
    private int working;
    private @Nullable Worker newest;
    private long newestSince;
    private boolean watched;

    Workers(int mostThreads) {
        this.mostThreads = mostThreads;
    }

    @Override
    public void execute(Runnable task) {
        Worker started;
        synchronized (this) {
            long now = System.nanoTime();
            queue.addLast(new Waiting(task, now));
            started = newest == null || now - newestSince > SLOW_TASK_NANOS ? start(now) : null;
            if (!watched && (started == null || queue.size() > 1)) {
                watch(1);
            }
        }
        if (started != null) {
            threads.execute(started);
        }
    }

    /** Doubles the threads that it adds for as long as tasks keep waiting. */
    private void addThreadsIfStuck(int more) {
        List<Worker> started = new ArrayList<>();
        synchronized (this) {
            long now = System.nanoTime();
            watched = false;
            if (!queue.isEmpty()) {
                boolean stuck = now - queue.getFirst().since() >= LONGEST_WAIT_NANOS;
                Stream.generate(() -> start(now))
                        .limit(stuck ? Math.min(more, queue.size()) : 0)
                        .filter(Objects::nonNull)
                        .forEach(started::add);
                watch(Math.max(1, 2 * started.size()));
            }
        }
        started.forEach(threads::execute);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for it.
    private void watch(int more) {
        watched = true;
        timer.schedule(() -> addThreadsIfStuck(more), LONGEST_WAIT_NANOS, TimeUnit.NANOSECONDS);
    }

    private @Nullable Worker start(long now) {
        if (working == mostThreads) {
            return null;
        }
        working++;
        newest = new Worker();
        newestSince = now;
        return newest;
    }

    private synchronized @Nullable Runnable next(Worker worker) {
        Waiting next = queue.pollFirst();
        if (next == null) {
            leave(worker);
            return null;
        }
        newest = worker;
        newestSince = System.nanoTime();
        return next.task();
    }

    private synchronized void leave(Worker worker) {
        working--;
        newest = worker.equals(newest) ? null : newest;
    }

    /** One thread's turn at the queue, until that is empty. */
    private final class Worker implements Runnable {
        @Override
        public void run() {
            try {
                for (Runnable task = next(this); task != null; task = next(this)) {
                    task.run();
                }
            } catch (RuntimeException | Error e) {
                leave(this);
                throw e;
            }
        }
    }
}
