package creditledger.command.lane;

import creditledger.api.entry.EntryHash;
import creditledger.command.account.AccountState;
import creditledger.store.KnownEntry;
import org.jspecify.annotations.Nullable;

/** An account's state in memory, and the sequence of its latest snapshot. */
record CachedAccount(AccountState state, long snapshotSequence) {
    private static final int ENTRIES_PER_SNAPSHOT = 1_000;

    static CachedAccount empty() {
        return new CachedAccount(new AccountState(), 0);
    }

    /** A large state waits for as many entries as it has items, so a snapshot adds a constant cost to each. */
    boolean wantsSnapshot() {
        return state.sequence() - snapshotSequence >= Math.max(ENTRIES_PER_SNAPSHOT, state.liveItems());
    }

    boolean isAt(@Nullable KnownEntry head) {
        return state.hash().equals(head == null ? EntryHash.START : head.hash());
    }
}
