package creditledger.command.writer;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent.DriftRepaired;
import creditledger.api.value.FindingKind;
import creditledger.command.account.state.AccountState;
import creditledger.command.writer.AccountCache.CachedAccount;
import creditledger.command.writer.AccountCache.Head;
import creditledger.store.EntryReader;
import creditledger.store.ScannedEntry;
import creditledger.store.StoreScan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes an account's state from the store: from its latest snapshot, and the entries since. */
@Component
final class AccountLoader {
    /** Past this many entries, starting from the latest snapshot is likely to be quicker than catching up. */
    private static final int FAR_BEHIND = 5_000;

    /** These three keep a batch's time and memory in bounds. An account that is left out is loaded alone. */
    private static final int MOST_ENTRIES_TOGETHER = 20_000;

    private static final int MOST_ENTRIES_OF_ONE = 100;
    private static final int LARGEST_SNAPSHOT_TOGETHER = 16_384;

    private final EntryReader reader;
    private final StoreScan store;
    private final Snapshotter snapshotter;

    AccountLoader(EntryReader reader, StoreScan store, Snapshotter snapshotter) {
        this.reader = reader;
        this.store = store;
        this.snapshotter = snapshotter;
    }

    /** Loads the account up to the head: from the cached state if that can catch up, or else from its snapshot. */
    CachedAccount load(String account, Head head, @Nullable CachedAccount cached) {
        CachedAccount loaded = cached != null && canCatchUp(account, cached.state(), head)
                ? cached
                : fromSnapshots(Map.of(account, head), Integer.MAX_VALUE).getOrDefault(account, CachedAccount.empty());
        return catchUp(account, loaded.state(), head) ? loaded : replay(account, head);
    }

    /** Loads the account from its first entry, without using a snapshot. */
    CachedAccount replay(String account, Head head) {
        CachedAccount replayed = CachedAccount.empty();
        catchUp(account, replayed.state(), head);
        return replayed;
    }

    /** Loads many accounts with shared queries, so that a node's first batches are quick. Slow ones are left out. */
    Map<String, CachedAccount> loadTogether(Map<String, Head> heads) {
        Map<String, CachedAccount> loaded = fromSnapshots(heads, LARGEST_SNAPSHOT_TOGETHER);
        Map<String, Long> after = new HashMap<>();
        long room = MOST_ENTRIES_TOGETHER;
        for (Map.Entry<String, Head> head : heads.entrySet()) {
            long sequence = loaded.computeIfAbsent(head.getKey(), unused -> CachedAccount.empty())
                    .state()
                    .sequence();
            long behind = head.getValue().sequence() - sequence;
            if (behind > 0 && behind <= Math.min(room, MOST_ENTRIES_OF_ONE)) {
                after.put(head.getKey(), sequence);
                room -= behind;
            }
        }
        store.byAccount(after, page -> {
            for (ScannedEntry row : page) {
                CachedAccount account = loaded.get(row.stored().account());
                if (account != null && !apply(row.stored().entry(), account.state())) {
                    loaded.remove(row.stored().account());
                }
            }
            return true;
        });
        loaded.entrySet().removeIf(each -> !each.getValue().isAt(requireNonNull(heads.get(each.getKey()))));
        return loaded;
    }

    /** The accounts that have a usable snapshot, each at it. Histories too short to have one are not looked up. */
    private Map<String, CachedAccount> fromSnapshots(Map<String, Head> heads, int mostBytesEach) {
        List<String> accounts = heads.entrySet().stream()
                .filter(head -> head.getValue().sequence() >= CachedAccount.ENTRIES_PER_SNAPSHOT)
                .map(Map.Entry::getKey)
                .toList();
        Map<String, CachedAccount> restored = new HashMap<>();
        snapshotter
                .restore(accounts, mostBytesEach)
                .forEach((account, state) -> restored.put(account, new CachedAccount(state)));
        return restored;
    }

    /** Applies the entries up to the head. False if one of them says that the state cannot be trusted. */
    private boolean catchUp(String account, AccountState state, Head head) {
        AtomicBoolean trusted = new AtomicBoolean(true);
        reader.forEachPage(
                account,
                state.sequence(),
                head.sequence(),
                page -> page.forEach(stored -> trusted.set(trusted.get() && apply(stored.entry(), state))));
        return trusted.get();
    }

    /** Applies the entry. Returns false instead if it reports a wrong snapshot, and the state came from a snapshot. */
    private static boolean apply(Entry entry, AccountState state) {
        if (state.fromSnapshot()
                && entry.event() instanceof DriftRepaired repair
                && repair.finding() == FindingKind.SNAPSHOT_DRIFT) {
            return false;
        }
        state.apply(entry);
        return true;
    }

    /** After a restore of the database the cached state may rest on entries that no longer exist. */
    private boolean canCatchUp(String account, AccountState state, Head head) {
        long behind = head.sequence() - state.sequence();
        return behind > 0
                && behind < FAR_BEHIND
                && reader.after(account, state.sequence() - 1, 1).stream()
                        .anyMatch(stored -> stored.hash().equals(state.hash()));
    }
}
