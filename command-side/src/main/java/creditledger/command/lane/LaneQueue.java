package creditledger.command.lane;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.Decision;
import creditledger.api.refusal.Refusal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The work that waits for the lanes: bounded per account and in all, and served to the accounts in turn. An account is
 * with one lane at a time. A second lane starts only when it is worth it, because two small batches cost more than one.
 */
final class LaneQueue {
    static final int BATCH_JOBS = 1_000;
    static final int ACCOUNT_REQUESTS = 256;
    static final int ACCOUNT_JOBS = 10_000;

    /** Past this only idle accounts are admitted, and past twice this none. */
    static final int CROWDED_JOBS = 40_000;

    /** Other accounts' requests wait for the CPU behind the answers to all of these. */
    static final int SHARE_REQUESTS = 48;

    static final int JOBS_WORTH_ANOTHER_LANE = 100;
    private static final long WAIT_WORTH_ANOTHER_LANE = TimeUnit.MILLISECONDS.toNanos(20);

    private static final Decision.Refused BUSY =
            new Decision.Refused(Refusal.ACCOUNT_BUSY, "Retry with the same key in a moment");

    /** Jobs stay here until they are finished. */
    private final Map<String, Waiting> accounts = new HashMap<>();

    /** The accounts that no lane has, in the order in which they will be served. */
    private final Deque<Waiting> ready = new ArrayDeque<>();

    /** The lane that worked last goes first: it and its database session are in the processor's cache. */
    private final Deque<Thread> idle = new ArrayDeque<>();

    private int jobs;
    private int readyJobs;
    private int busyLanes;
    private long lastTaken;
    private boolean closed;

    private static final class Waiting {
        final ArrayDeque<Job> jobs = new ArrayDeque<>(2);
        int requests;
        boolean taken;

        boolean startsWithWakeUp() {
            return jobs.getFirst().task() instanceof Task.WakeUp;
        }
    }

    LaneQueue(int lanes) {
        this.busyLanes = lanes;
    }

    /** Queues the jobs, or says why not. {@code crowded} is whether many callers are waiting. */
    synchronized Decision.@Nullable Refused offer(Submission submission, boolean crowded) {
        Waiting waiting = accounts.get(submission.account());
        int more = submission.jobs().size();
        if (waiting != null
                && (crowded
                        || jobs >= CROWDED_JOBS
                        || waiting.requests >= ACCOUNT_REQUESTS
                        || waiting.jobs.size() + more > ACCOUNT_JOBS)) {
            return BUSY;
        }
        if (closed || jobs >= 2 * CROWDED_JOBS) {
            return Lanes.UNAVAILABLE;
        }
        if (waiting == null) {
            waiting = new Waiting();
            accounts.put(submission.account(), waiting);
            ready.addLast(waiting);
        }
        waiting.jobs.addAll(submission.jobs());
        waiting.requests++;
        jobs += more;
        readyJobs += waiting.taken ? 0 : more;
        return null;
    }

    /** Apart from {@link #offer}, so that a request's jobs for many accounts start out in one batch. */
    synchronized void wakeLane() {
        if (worthTaking() || closed) {
            notifyAll();
        }
    }

    /** Whatever is waiting, an equal part for each account. It is empty only once the queue is closed and drained. */
    synchronized List<Share> take() throws InterruptedException {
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
        List<Share> batch = new ArrayList<>();
        for (int room = BATCH_JOBS;
                room > 0 && !ready.isEmpty() && ready.getFirst().startsWithWakeUp() == wakeUps; ) {
            Share share = takeShare(readyJobs <= room ? room : Math.max(1, room / ready.size()));
            batch.add(share);
            room -= share.jobs().size();
        }
        wakeLane();
        return batch;
    }

    private boolean worthTaking() {
        return !ready.isEmpty()
                && (busyLanes == 0
                        || closed
                        || readyJobs >= JOBS_WORTH_ANOTHER_LANE
                        || System.nanoTime() - lastTaken > WAIT_WORTH_ANOTHER_LANE);
    }

    private Share takeShare(int most) {
        Waiting waiting = ready.removeFirst();
        waiting.taken = true;
        readyJobs -= waiting.jobs.size();
        List<Job> share = new ArrayList<>(Math.min(most, waiting.jobs.size()));
        int requests = 0;
        for (var next = waiting.jobs.iterator(); next.hasNext() && share.size() < most && requests < SHARE_REQUESTS; ) {
            Job job = next.next();
            share.add(job);
            requests += job.submission().endsWith(job) ? 1 : 0;
        }
        return new Share(share.get(0).submission().account(), share);
    }

    /**
     * Hands a batch's accounts back, with those that it did not reach served first, and returns its finished jobs. The
     * lane must not look at the others again, because another lane may finish them at any moment.
     */
    synchronized List<Job> settle(List<Share> batch) {
        List<Job> finished = new ArrayList<>();
        for (int i = 0; i < batch.size(); i++) {
            Share share = batch.get(i);
            Waiting waiting = requireNonNull(accounts.get(share.account()));
            boolean reached = moveFinished(share, waiting, finished) || i == 0;
            waiting.taken = false;
            readyJobs += waiting.jobs.size();
            if (waiting.jobs.isEmpty()) {
                accounts.remove(share.account());
            } else if (reached) {
                ready.addLast(waiting);
            } else {
                ready.addFirst(waiting);
            }
        }
        return finished;
    }

    private boolean moveFinished(Share share, Waiting waiting, List<Job> finished) {
        int before = jobs;
        for (Job job : share.jobs()) {
            if (job.finished()) {
                waiting.jobs.removeFirstOccurrence(job);
                waiting.requests -= job.submission().endsWith(job) ? 1 : 0;
                jobs--;
                finished.add(job);
            }
        }
        return jobs < before;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
