package creditledger.store;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;

/** Work that a thread of its own does over and over: after a pause, when woken, or at once while there is more. */
public abstract class Chore implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Chore.class);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Semaphore news = new Semaphore(0);
    private final String name;
    private final Duration rest;
    private final Duration pause;
    private volatile boolean running;
    private volatile @Nullable Thread thread;

    /** Rounds are at least {@code rest} apart, so that a stream of wake-ups is served in batches. */
    protected Chore(String name, Duration rest, Duration pause) {
        this.name = name;
        this.rest = rest;
        this.pause = pause;
    }

    /** Does one round, and returns whether there is more. One that fails is tried again. */
    protected abstract boolean work() throws InterruptedException;

    /** Runs on the chore's thread after its last round. */
    protected void finish() throws InterruptedException {}

    public final void wake() {
        if (news.availablePermits() == 0) {
            news.release();
        }
    }

    @Override
    public final void start() {
        running = true;
        Thread started = Daemons.named(name).newThread(this::run);
        thread = started;
        started.start();
    }

    public final void stopSoon() {
        running = false;
        wake();
    }

    @Override
    public final void stop() {
        stopSoon();
        try {
            requireNonNull(thread).join(PATIENCE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public final boolean isRunning() {
        return running;
    }

    private void run() {
        try {
            for (boolean failing = false; running; ) {
                failing = !round(failing);
            }
            finish();
        } catch (InterruptedException | RuntimeException e) {
            LOG.warn("{} did not end in good order: {}", name, e.toString());
        }
    }

    private boolean round(boolean failedBefore) throws InterruptedException {
        try {
            news.drainPermits();
            if (!work() && running) {
                Thread.sleep(rest.toMillis());
                boolean unused = news.tryAcquire(pause.toMillis(), TimeUnit.MILLISECONDS);
            }
            return true;
        } catch (RuntimeException | OutOfMemoryError e) {
            if (!failedBefore) {
                LOG.warn("{} failed, and keeps trying: {}", name, e.toString());
            }
            Thread.sleep(AFTER_FAILURE.toMillis());
            return false;
        }
    }
}
