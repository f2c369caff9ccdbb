package creditledger.query.freshness;

import creditledger.api.access.Caller;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.store.CommitSignal;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Holds the requests that wait for a new entry. After a commit, one round checks them all together. */
@Component
public final class LongPolls implements SmartLifecycle {

    public static final int MAX_WAIT_SECONDS = 25;

    /** A waiting request keeps its connection's buffers, so the node's cap follows from the heap: 2,048 in 512 MiB. */
    private static final long MAX_FOR_NODE =
            Math.min(10_000, Runtime.getRuntime().maxMemory() / (256 * 1024));

    private static final int MAX_FOR_BOUND_CREDENTIAL = 100;

    /** A round is followed by a rest this many times as long, so no number of polls can crowd out writes. */
    private static final int REST_FACTOR = 4;

    private static final long MAX_REST_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Where the feed ends, and the latest sequence of each account that a poll names. */
    private record Heads(FeedPosition feedEnd, Map<String, Long> sequences) {}

    private record Quota(String holder, long max) {}

    private record Poll(
            @Nullable String account,
            Predicate<Heads> isAnswered,
            long deadline,
            List<Quota> quotas,
            CompletableFuture<Boolean> end) {

        boolean isOverdue(long now) {
            return now - deadline >= 0;
        }
    }

    private final Set<Poll> polls = ConcurrentHashMap.newKeySet();
    private final Map<Quota, Integer> used = new HashMap<>();
    private final AtomicBoolean changed = new AtomicBoolean();
    private final Feed feed;
    private final JdbcClient sql;
    private volatile long restUntil = System.nanoTime();
    private volatile boolean running;

    LongPolls(Feed feed, DataSource database, CommitSignal commits) {
        this.feed = feed;
        this.sql = JdbcClient.create(database);
        commits.subscribe(() -> changed.set(true));
    }

    /** Completes with true once the feed no longer ends at the place, or with false when the wait is over. */
    public CompletableFuture<Boolean> awaitFeed(Caller caller, FeedPosition place, int seconds) {
        return await(caller, null, heads -> !heads.feedEnd().equals(place), seconds);
    }

    /** Completes with true once the account has an entry after the sequence, or with false when the wait is over. */
    public CompletableFuture<Boolean> awaitAccount(Caller caller, String account, long sequence) {
        return await(
                caller, account, heads -> heads.sequences().getOrDefault(account, 0L) > sequence, MAX_WAIT_SECONDS);
    }

    private synchronized CompletableFuture<Boolean> await(
            Caller caller, @Nullable String account, Predicate<Heads> isAnswered, int seconds) {
        if (!running) {
            return CompletableFuture.completedFuture(false);
        }
        List<Quota> quotas = quotasOf(caller);
        for (Quota quota : quotas) {
            if (used.getOrDefault(quota, 0) >= quota.max()) {
                throw new RefusedException(
                        Refusal.TOO_MANY_REQUESTS,
                        "At most " + quota.max() + " long polls may wait for " + quota.holder());
            }
        }
        quotas.forEach(quota -> used.merge(quota, 1, Integer::sum));
        Poll poll = new Poll(
                account,
                isAnswered,
                System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds),
                quotas,
                new CompletableFuture<>());
        polls.add(poll);
        changed.set(true);
        return poll.end();
    }

    /** Browser tokens count by their account and by their maker, whose name they bear, so more tokens give no more room. */
    private static List<Quota> quotasOf(Caller caller) {
        Quota node = new Quota("one node", MAX_FOR_NODE);
        Quota named = new Quota("credentials named " + caller.name(), MAX_FOR_NODE / 2);
        String holder = caller.browser() ? "browser tokens" : caller.name();
        return caller.account() == null
                ? List.of(named, node)
                : List.of(
                        new Quota(holder + " of the account " + caller.account(), MAX_FOR_BOUND_CREDENTIAL),
                        named,
                        node);
    }

    private synchronized CompletableFuture<Boolean> remove(Poll poll) {
        if (polls.remove(poll)) {
            poll.quotas()
                    .forEach(quota -> used.computeIfPresent(quota, (same, count) -> count == 1 ? null : count - 1));
        }
        return poll.end();
    }

    @Scheduled(fixedDelay = 10)
    void checkIfDue() {
        long start = System.nanoTime();
        if (start - restUntil >= 0
                && (changed.getAndSet(false) || polls.stream().anyMatch(poll -> poll.isOverdue(start)))) {
            check();
            long end = System.nanoTime();
            restUntil = end + Math.min(MAX_REST_NANOS, REST_FACTOR * (end - start));
        }
    }

    private void check() {
        List<Poll> round = List.copyOf(polls);
        if (round.isEmpty()) {
            return;
        }
        try {
            Heads heads = readHeads(round);
            for (Poll poll : round) {
                boolean answered = poll.isAnswered().test(heads);
                if (answered || !running || poll.isOverdue(System.nanoTime())) {
                    remove(poll).complete(answered);
                }
            }
        } catch (RuntimeException e) {
            round.forEach(poll -> remove(poll).completeExceptionally(e));
        }
    }

    /** It fetches no payloads, because thousands of accounts may be waited for. The function pins its plan. */
    private Heads readHeads(List<Poll> round) {
        Map<String, Long> sequences = new HashMap<>();
        sql.sql("""
                        select a.account, head.sequence
                        from unnest(:accounts::text[]) with ordinality a (account, item)
                            join ledger.look_up(:accounts, '{}', '{}', '{}', '{}') head using (item)
                        where head.kind = 0""")
                .param(
                        "accounts",
                        round.stream()
                                .map(Poll::account)
                                .filter(Objects::nonNull)
                                .distinct()
                                .toArray(String[]::new))
                .query(row -> {
                    sequences.put(row.getString(1), row.getLong(2));
                });
        return new Heads(feed.end(), sequences);
    }

    @Override
    public void start() {
        running = true;
    }

    /** Runs before the web server drains, which would otherwise wait for every long poll. */
    @Override
    public void stop() {
        synchronized (this) {
            running = false;
        }
        check();
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
