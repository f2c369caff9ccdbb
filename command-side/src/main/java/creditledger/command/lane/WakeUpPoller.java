package creditledger.command.lane;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.Decision;
import creditledger.store.WakeUps;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Sends accounts whose wake-up is due to their lanes. Any number of nodes may do so at once. */
@Component
final class WakeUpPoller implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(WakeUpPoller.class);
    private static final int EVERY_MILLIS = 200;
    private static final int MOST_ACCOUNTS = 2_000;

    private static final Executor IN_A_WHILE = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);

    private final WakeUps wakeUps;
    private final Lanes lanes;
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();
    private @Nullable ScheduledExecutorService timer;
    private boolean failing;

    WakeUpPoller(WakeUps wakeUps, Lanes lanes) {
        this.wakeUps = wakeUps;
        this.lanes = lanes;
    }

    private void poll() {
        try {
            for (String account : wakeUps.due(MOST_ACCOUNTS)) {
                if (underWay.add(account)) {
                    lanes.wake(account, decision -> over(account, decision));
                }
            }
            failing = false;
        } catch (RuntimeException e) {
            if (!failing) {
                LOG.warn("Cannot look for due deadlines: {}", e.toString());
            }
            failing = true;
        }
    }

    /** An account that another node is serving, or that failed, is left alone for a while. */
    private void over(String account, Decision decision) {
        Executor when = decision instanceof Decision.Refused ? IN_A_WHILE : Runnable::run;
        when.execute(() -> underWay.remove(account));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The task handles its own failures.
    public void start() {
        timer = Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "wake-ups"));
        timer.scheduleWithFixedDelay(this::poll, 0, EVERY_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void stop() {
        requireNonNull(timer).shutdown();
    }

    @Override
    public boolean isRunning() {
        return timer != null && !timer.isShutdown();
    }
}
