package creditledger.command.writer;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.event.AccountEvent.DriftRepaired;
import creditledger.api.value.FindingKind;
import creditledger.command.account.state.AccountState;
import creditledger.store.EntryReader;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Keeps accounts in memory, bounded by their live items. A hit proves nothing until it is checked against the head. */
@Component
final class AccountCache {
    private static final int ACCOUNT_BYTES = 900;
    private static final int ITEM_BYTES = 500;
    private static final int ENTRIES_PER_SNAPSHOT = 1_000;

    /** Past this many entries, starting from the latest snapshot is likely to be quicker than catching up. */
    private static final int FAR_BEHIND = 5_000;

    private final Cache<String, CachedAccount> cache;
    private final EntryReader reader;
    private final Snapshotter snapshotter;

    /** Where an account's history ends. */
    record Head(long sequence, String hash) {
        static final Head EMPTY = new Head(0, EntryHash.START);
    }

    /** An account's state in memory, and the sequence of its latest snapshot. */
    record CachedAccount(AccountState state, long snapshotSequence) {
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

    AccountCache(EntryReader reader, Snapshotter snapshotter, WriterSettings settings) {
        this.reader = reader;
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
        CachedAccount loaded =
                cached != null && canCatchUp(account, cached.state(), head) ? cached : fromSnapshot(account, head);
        if (!catchUp(account, loaded.state(), head)) {
            loaded = CachedAccount.empty();
            catchUp(account, loaded.state(), head);
        }
        cache.put(account, loaded);
        return loaded.isAt(head) ? loaded : null;
    }

    /** A history that is too short to have a snapshot saves the query for one, which is half of what loading it costs. */
    private CachedAccount fromSnapshot(String account, Head head) {
        return head.sequence() < ENTRIES_PER_SNAPSHOT
                ? CachedAccount.empty()
                : new CachedAccount(snapshotter.restore(account));
    }

    /** Applies the entries up to the head. False if the state came from a snapshot, and one of them says that it was wrong. */
    private boolean catchUp(String account, AccountState state, Head head) {
        AtomicBoolean trusted = new AtomicBoolean(true);
        reader.forEachPage(
                account,
                state.sequence(),
                head.sequence(),
                page -> page.forEach(stored -> {
                    Entry entry = stored.entry();
                    if (state.fromSnapshot()
                            && entry.event() instanceof DriftRepaired repair
                            && repair.finding() == FindingKind.SNAPSHOT_DRIFT) {
                        trusted.set(false);
                    } else if (trusted.get()) {
                        state.apply(entry);
                    }
                }));
        return trusted.get();
    }

    /** Replays the account from its first entry, unless that is where its cached state comes from. */
    void distrustSnapshot(String account, Head head) {
        AccountState cached = peek(account);
        if (cached == null || cached.fromSnapshot()) {
            CachedAccount replayed = CachedAccount.empty();
            catchUp(account, replayed.state(), head);
            cache.put(account, replayed);
        }
    }

    /** After a restore of the database the cached state may rest on entries that no longer exist. */
    private boolean canCatchUp(String account, AccountState state, Head head) {
        long behind = head.sequence() - state.sequence();
        return behind > 0
                && behind < FAR_BEHIND
                && reader.after(account, state.sequence() - 1, 1).stream()
                        .anyMatch(stored -> stored.hash().equals(state.hash()));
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
