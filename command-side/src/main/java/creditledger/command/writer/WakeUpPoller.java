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
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Queues the wake-ups that are due, a small batch at a time. However many fall due at once, they then keep one lane busy,
 * and no caller's command waits behind them all. Any number of nodes may poll at once, and a wake-up that fails stays due.
 */
@Component
public final class WakeUpPoller {
    private static final int BATCH_ACCOUNTS = 200;
    private static final int MOST_UNDER_WAY = 2_000;

    /** A batch is waited for no longer than this, so that one slow account delays no other's deadline. */
    private static final long MOST_WAIT_MILLIS = 500;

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
        List<String> batch;
        do {
            batch = wakeUps.due(Math.min(MOST_UNDER_WAY, BATCH_ACCOUNTS + underWay.size())).stream()
                    .filter(account -> !underWay.contains(account))
                    .limit(BATCH_ACCOUNTS)
                    .toList();
            underWay.addAll(batch);
            wake(batch, this::served)
                    .completeOnTimeout(null, MOST_WAIT_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
        } while (batch.size() == BATCH_ACCOUNTS);
    }

    /** Wakes the accounts without waiting for a poll, and returns the refusal of one that could not be woken. */
    public Optional<Problem> wakeNow(List<String> accounts) {
        AtomicReference<@Nullable Problem> failure = new AtomicReference<>();
        wake(accounts, (account, decision) -> {
                    if (decision instanceof Decision.Refused refused) {
                        failure.set(refused.problem());
                    }
                })
                .join();
        return Optional.ofNullable(failure.get());
    }

    private CompletableFuture<@Nullable Void> wake(List<String> accounts, BiConsumer<String, Decision> listener) {
        List<Group> groups = new ArrayList<>();
        List<CompletableFuture<Void>> served = new ArrayList<>();
        for (String account : accounts) {
            CompletableFuture<Decision> decided = new CompletableFuture<>();
            groups.add(Group.wakeUp(account, decided::complete));
            served.add(decided.thenAccept(decision -> listener.accept(account, decision)));
        }
        queue.offerAll(groups, false);
        return CompletableFuture.allOf(served.toArray(CompletableFuture<?>[]::new));
    }

    /** An account that another node is serving, or that failed, is left alone for a second. */
    private void served(String account, Decision decision) {
        Executor when = decision instanceof Decision.Refused ? IN_A_SECOND : Runnable::run;
        when.execute(() -> underWay.remove(account));
    }
}
