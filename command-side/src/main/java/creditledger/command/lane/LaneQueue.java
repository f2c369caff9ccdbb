package creditledger.command.lane;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.Decision;
import creditledger.api.refusal.Refusal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The work that waits for one lane: bounded per account and in all, and served to the accounts in turn. */
final class LaneQueue {
    static final int BATCH_JOBS = 1_000;
    static final int ACCOUNT_REQUESTS = 256;
    static final int ACCOUNT_JOBS = 10_000;

    /** Past this only idle accounts are admitted, and past twice this none. */
    static final int CROWDED_JOBS = 40_000;

    private static final Decision.Refused BUSY =
            new Decision.Refused(Refusal.ACCOUNT_BUSY, "Retry with the same key in a moment");

    /** In the order in which they will be served. Jobs stay here until they are finished. */
    private final Map<String, Waiting> accounts = new LinkedHashMap<>();

    private int jobs;
    private boolean closed;

    private static final class Waiting {
        final ArrayDeque<Job> jobs = new ArrayDeque<>(2);
        int requests;
    }

    /** Queues the jobs, or says why not. {@code crowded} is whether request threads are running short. */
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
        waiting = accounts.computeIfAbsent(submission.account(), account -> new Waiting());
        waiting.jobs.addAll(submission.jobs());
        waiting.requests++;
        jobs += more;
        notifyAll();
        return null;
    }

    /** Whatever is waiting, an equal part for each account. It is empty only once the queue is closed and drained. */
    synchronized List<Share> take() throws InterruptedException {
        while (accounts.isEmpty() && !closed) {
            wait();
        }
        List<Share> batch = new ArrayList<>();
        int room = BATCH_JOBS;
        int unserved = accounts.size();
        for (var next = accounts.entrySet().iterator(); next.hasNext() && room > 0; unserved--) {
            var account = next.next();
            int part = jobs <= BATCH_JOBS ? room : Math.max(1, room / unserved);
            List<Job> share =
                    new ArrayList<>(Math.min(part, account.getValue().jobs.size()));
            for (var waiting = account.getValue().jobs.iterator(); waiting.hasNext() && share.size() < part; ) {
                share.add(waiting.next());
            }
            batch.add(new Share(account.getKey(), share));
            room -= share.size();
        }
        return batch;
    }

    /** Removes a batch's finished jobs. Accounts that were served go to the back. */
    synchronized void settle(List<Share> batch) {
        for (Share share : batch) {
            Waiting waiting = requireNonNull(accounts.get(share.account()));
            int before = jobs;
            for (Job job : share.jobs()) {
                if (job.finished()) {
                    waiting.jobs.removeFirstOccurrence(job);
                    waiting.requests -= job.submission().endsWith(job) ? 1 : 0;
                    jobs--;
                }
            }
            if (jobs < before || share.equals(batch.get(0))) {
                accounts.remove(share.account());
                if (!waiting.jobs.isEmpty()) {
                    accounts.put(share.account(), waiting);
                }
            }
        }
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
