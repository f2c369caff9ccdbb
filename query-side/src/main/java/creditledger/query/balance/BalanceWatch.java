package creditledger.query.balance;

import creditledger.query.view.BalanceView;
import creditledger.store.CommitSignal;
import creditledger.store.Daemons;
import creditledger.store.EntryReader;
import creditledger.store.Findings;
import creditledger.store.Probe;
import creditledger.store.StoredEntry;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Answers long polls. One thread looks up the heads of all watched accounts together, after commits. */
@Component
final class BalanceWatch implements SmartLifecycle {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(25);

    /** The thread rests this many times as long as it worked, so no number of watchers can crowd out writes. */
    private static final int REST_FACTOR = 4;

    private static final long MOST_REST = TimeUnit.SECONDS.toNanos(1);

    private record Watcher(Probe head, long after, long deadline, CompletableFuture<BalanceView> answer) {}

    private final Set<Watcher> watchers = ConcurrentHashMap.newKeySet();
    private final Semaphore news = new Semaphore(0);
    private final Runnable onCommit = this::wakeIfWatched;
    private final EntryReader store;
    private final CommitSignal commits;
    private volatile boolean running;

    BalanceWatch(EntryReader store, CommitSignal commits) {
        this.store = store;
        this.commits = commits;
    }

    /** The balance once the account has an entry after the sequence, or as it stands when the wait ends. */
    CompletableFuture<BalanceView> await(String account, long after) {
        Watcher watcher = new Watcher(
                Probe.head(account), after, System.nanoTime() + LONGEST_WAIT.toNanos(), new CompletableFuture<>());
        watchers.add(watcher);
        news.release();
        if (!running) {
            look();
        }
        return watcher.answer();
    }

    private void wakeIfWatched() {
        if (!watchers.isEmpty()) {
            news.release();
        }
    }

    private void watch() {
        try {
            while (running) {
                boolean unused = news.tryAcquire(untilFirstDeadline(), TimeUnit.NANOSECONDS);
                news.drainPermits();
                long start = System.nanoTime();
                look();
                TimeUnit.NANOSECONDS.sleep(Math.min(MOST_REST, REST_FACTOR * (System.nanoTime() - start)));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private long untilFirstDeadline() {
        long now = System.nanoTime();
        return watchers.stream()
                .mapToLong(watcher -> watcher.deadline() - now)
                .min()
                .orElse(Long.MAX_VALUE);
    }

    private void look() {
        List<Watcher> round = List.copyOf(watchers);
        if (round.isEmpty()) {
            return;
        }
        try {
            Findings heads = store.lookUp(round.stream().map(Watcher::head).collect(Collectors.toSet()));
            round.forEach(watcher -> answerIfDue(watcher, heads.get(watcher.head())));
        } catch (RuntimeException e) {
            round.forEach(watcher -> watcher.answer().completeExceptionally(e));
        }
        watchers.removeIf(watcher -> watcher.answer().isDone());
    }

    private void answerIfDue(Watcher watcher, Optional<StoredEntry> head) {
        boolean moved = head.isPresent() && head.get().sequence() > watcher.after();
        if (moved || !running || System.nanoTime() - watcher.deadline() >= 0) {
            watcher.answer().complete(Balances.after(watcher.head().account(), head.map(StoredEntry::entry)));
        }
    }

    @Override
    public void start() {
        running = true;
        commits.subscribe(onCommit);
        Daemons.named("balance-watch").newThread(this::watch).start();
    }

    /** Runs before the web server drains, which would otherwise wait for every long poll. */
    @Override
    public void stop() {
        running = false;
        commits.unsubscribe(onCommit);
        news.release();
        look();
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
