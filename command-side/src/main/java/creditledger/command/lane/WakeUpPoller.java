package creditledger.command.lane;

import creditledger.api.command.Decision;
import creditledger.store.Chore;
import creditledger.store.WakeUps;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/** Sends accounts whose wake-up is due to their lanes. Any number of nodes may do so at once. */
@Component
final class WakeUpPoller extends Chore {

    private static final int MOST_ACCOUNTS = 2_000;

    private static final Executor IN_A_WHILE = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);

    private final WakeUps wakeUps;
    private final Lanes lanes;
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();

    WakeUpPoller(WakeUps wakeUps, Lanes lanes) {
        super("wake-ups", Duration.ZERO, Duration.ofMillis(200));
        this.wakeUps = wakeUps;
        this.lanes = lanes;
    }

    @Override
    protected boolean work() {
        for (String account : wakeUps.due(MOST_ACCOUNTS)) {
            if (underWay.add(account)) {
                lanes.wake(account, decision -> over(account, decision));
            }
        }
        return false;
    }

    /** An account that another node is serving, or that failed, is left alone for a while. */
    private void over(String account, Decision decision) {
        Executor when = decision instanceof Decision.Refused ? IN_A_WHILE : Runnable::run;
        when.execute(() -> underWay.remove(account));
    }
}
