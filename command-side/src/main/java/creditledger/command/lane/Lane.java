package creditledger.command.lane;

import creditledger.web.Outages;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One thread that takes whatever is waiting, commits it as one batch, and starts again. */
final class Lane implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(Lane.class);
    private static final int OUTAGES_PER_JOB = 3;
    private static final int PAUSE_MILLIS = 100;

    private final LaneQueue queue;
    private final GroupCommit groupCommit;
    private final Executor replies;

    Lane(LaneQueue queue, GroupCommit groupCommit, Executor replies) {
        this.queue = queue;
        this.groupCommit = groupCommit;
        this.replies = replies;
    }

    @Override
    public void run() {
        try {
            for (List<Share> batch = queue.take(); !batch.isEmpty(); batch = queue.take()) {
                boolean reachable = attempt(withoutAbandoned(batch));
                List<Job> finished = queue.settle(batch);
                replies.execute(() -> finished.forEach(Job::reply));
                if (!reachable) {
                    Thread.sleep(PAUSE_MILLIS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static List<Share> withoutAbandoned(List<Share> batch) {
        List<Share> wanted = new ArrayList<>(batch.size());
        for (Share share : batch) {
            List<Job> jobs = new ArrayList<>(share.jobs().size());
            for (Job job : share.jobs()) {
                if (job.submission().abandoned()) {
                    job.finish(Lanes.UNAVAILABLE);
                } else {
                    jobs.add(job);
                }
            }
            if (!jobs.isEmpty()) {
                wanted.add(new Share(share.account(), jobs));
            }
        }
        return wanted;
    }

    /** Jobs that are left unfinished stay in the queue. Returns false if the database failed. */
    private boolean attempt(List<Share> batch) {
        try {
            groupCommit.run(batch);
            return true;
        } catch (RuntimeException | OutOfMemoryError e) {
            if (!Outages.explain(e)) {
                return attemptInHalves(batch, e);
            }
            LOG.warn("A batch will be tried again: {}", e.toString());
            batch.forEach(share -> share.jobs().forEach(job -> {
                if (job.countOutage() >= OUTAGES_PER_JOB) {
                    job.submission().abandon();
                }
            }));
            return false;
        }
    }

    /** Narrows a failure down to the one command that causes it. */
    private boolean attemptInHalves(List<Share> batch, Throwable failure) {
        if (batch.size() > 1) {
            int half = batch.size() / 2;
            return attempt(batch.subList(0, half)) && attempt(batch.subList(half, batch.size()));
        }
        Share share = batch.get(0);
        List<Job> jobs = share.jobs().stream().filter(job -> !job.finished()).toList();
        if (jobs.size() > 1) {
            // The second half must wait its turn, so it is left to the next batch.
            return attempt(List.of(new Share(share.account(), jobs.subList(0, jobs.size() / 2))));
        }
        LOG.error("A command for {} failed", share.account(), failure);
        jobs.forEach(job -> job.finish(Lanes.FAILED));
        return true;
    }
}
