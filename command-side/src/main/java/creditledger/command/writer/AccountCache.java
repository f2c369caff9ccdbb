package creditledger.command.writer;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import creditledger.api.entry.EntryHash;
import creditledger.command.account.state.AccountState;
import creditledger.command.writer.CommandQueue.AccountBatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Keeps accounts in memory, bounded by their live items. A hit proves nothing until it is checked against the head. */
@Component
final class AccountCache {
    private static final int ACCOUNT_BYTES = 900;
    private static final int ITEM_BYTES = 500;

    private final Cache<String, CachedAccount> cache;
    private final AccountLoader loader;
    private final Snapshotter snapshotter;

    /** Where an account's history ends. */
    record Head(long sequence, String hash) {
        static final Head EMPTY = new Head(0, EntryHash.START);
    }

    /** An account's state in memory, and the sequence of its latest snapshot. */
    record CachedAccount(AccountState state, long snapshotSequence) {
        /** Few, so that a node that has just started, or has evicted the account, has little to replay. */
        static final int ENTRIES_PER_SNAPSHOT = 8;

        CachedAccount(AccountState snapshotted) {
            this(snapshotted, snapshotted.sequence());
        }

        static CachedAccount empty() {
            return new CachedAccount(new AccountState());
        }

        /** A large state waits for as many entries as it has items, so that snapshots add a constant cost to each entry. */
        boolean wantsSnapshot() {
            return state.sequence() - snapshotSequence >= Math.max(ENTRIES_PER_SNAPSHOT, state.liveItems());
        }

        boolean isAt(Head head) {
            return state.hash().equals(head.hash());
        }
    }

    AccountCache(AccountLoader loader, Snapshotter snapshotter, WriterSettings settings) {
        this.loader = loader;
        this.snapshotter = snapshotter;
        this.cache = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(settings.cacheBytes())
                .<String, CachedAccount>weigher((account, cached) ->
                        ACCOUNT_BYTES + ITEM_BYTES * cached.state().liveItems())
                .build();
    }

    /** The cached state, which may be old. */
    @Nullable
    AccountState peek(String account) {
        CachedAccount cached = cache.policy().getIfPresentQuietly(account);
        return cached == null ? null : cached.state();
    }

    /** The account exactly at this head, or null if the store has moved on and must be looked up again. */
    @Nullable
    CachedAccount atHead(String account, Head head) {
        CachedAccount cached = cache.getIfPresent(account);
        if (cached != null && cached.isAt(head)) {
            return cached;
        }
        // The account leaves the cache while it changes, so that a failure cannot leave half a replay there.
        cache.invalidate(account);
        if (head.sequence() == 0) {
            return CachedAccount.empty();
        }
        CachedAccount loaded = loader.load(account, head, cached);
        cache.put(account, loaded);
        return loaded.isAt(head) ? loaded : null;
    }

    /** Loads those of a batch's accounts that are not in memory, as far as they can be loaded together. */
    void loadMissing(List<AccountBatch> batch, Function<String, Head> heads) {
        Map<String, Head> missing = new HashMap<>();
        for (AccountBatch part : batch) {
            if (peek(part.account()) == null) {
                missing.put(part.account(), heads.apply(part.account()));
            }
        }
        missing.values().removeIf(head -> head.sequence() <= 0);
        if (missing.size() > 1) {
            cache.putAll(loader.loadTogether(missing));
        }
    }

    /** Replays the account from its first entry, unless that is where its cached state comes from. */
    void distrustSnapshot(String account, Head head) {
        AccountState cached = peek(account);
        if (cached == null || cached.fromSnapshot()) {
            cache.put(account, loader.replay(account, head));
        }
    }

    /** Keeps the account, weighed anew, once its new entries are stored. */
    void committed(String account, CachedAccount cached) {
        if (cached.wantsSnapshot()) {
            snapshotter.save(account, cached.state());
            cache.put(account, new CachedAccount(cached.state()));
        } else if (cached.state().sequence() > 0) {
            cache.put(account, cached);
        }
    }

    void evict(String account) {
        cache.invalidate(account);
    }

    long size() {
        cache.cleanUp();
        return cache.estimatedSize();
    }
}
