package creditledger.command.writer;

import creditledger.api.command.Decision;
import creditledger.api.refusal.Problem;
import creditledger.command.writer.QueuedCommand.Group;
import creditledger.store.WakeUps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Queues the wake-ups that are due. Any number of nodes may do so at once, and one that fails stays due. */
@Component
public final class WakeUpPoller {
    private static final int MOST_ACCOUNTS = 2_000;
    private static final Executor IN_A_SECOND = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);

    private final WakeUps wakeUps;
    private final CommandQueue queue;
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();

    WakeUpPoller(WakeUps wakeUps, CommandQueue queue) {
        this.wakeUps = wakeUps;
        this.queue = queue;
    }

    @Scheduled(fixedDelay = 200)
    void poll() {
        for (String account : wakeUps.due(MOST_ACCOUNTS)) {
            if (underWay.add(account)) {
                queue.offerAll(List.of(Group.wakeUp(account, decision -> served(account, decision))), false);
            }
        }
    }

    /** Wakes the accounts without waiting for a poll, and returns the refusal of one that could not be woken. */
    public Optional<Problem> wakeNow(List<String> accounts) {
        List<Group> groups = new ArrayList<>();
        List<CompletableFuture<Decision>> decisions = new ArrayList<>();
        for (String account : accounts) {
            CompletableFuture<Decision> decision = new CompletableFuture<>();
            groups.add(Group.wakeUp(account, decision::complete));
            decisions.add(decision);
        }
        queue.offerAll(groups, false);
        Optional<Problem> failure = Optional.empty();
        for (CompletableFuture<Decision> decision : decisions) {
            if (decision.join() instanceof Decision.Refused refused) {
                failure = Optional.of(refused.problem());
            }
        }
        return failure;
    }

    /** An account that another node is serving, or that failed, is left alone for a second. */
    private void served(String account, Decision decision) {
        Executor when = decision instanceof Decision.Refused ? IN_A_SECOND : Runnable::run;
        when.execute(() -> underWay.remove(account));
    }
}
