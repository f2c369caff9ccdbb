package creditledger.command.lane;

import creditledger.command.account.state.AccountState;

/**
 * An account's state in memory.
 *
 * @param snapshotSequence the sequence of its latest snapshot
 */
record CachedAccount(AccountState state, long snapshotSequence) {
    private static final int ENTRIES_PER_SNAPSHOT = 1_000;

    static CachedAccount empty() {
        return snapshotted(new AccountState());
    }

    static CachedAccount snapshotted(AccountState state) {
        return new CachedAccount(state, state.sequence());
    }

    Head head() {
        return new Head(state.sequence(), state.hash());
    }

    /** A large state waits for as many entries as it has items, so a snapshot adds a constant cost to each. */
    boolean wantsSnapshot() {
        return state.sequence() - snapshotSequence >= Math.max(ENTRIES_PER_SNAPSHOT, state.liveItems());
    }

    boolean isAt(Head head) {
        return state.hash().equals(head.hash());
    }
}
