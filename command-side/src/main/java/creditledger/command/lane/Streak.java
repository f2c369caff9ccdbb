package creditledger.command.lane;

import creditledger.store.Appended;

/**
 * A run of this node's appends that no other writer came between. For as long as the feed ends with the last of them,
 * every account that one of them confirmed stands where it was left, and the store need not be asked for its head.
 *
 * @param number tells it from the node's other streaks
 * @param feedHash the hash of the feed's last entry after the latest append
 */
record Streak(long number, long appends, String feedHash) {
    static final Streak NONE = new Streak(0, 0, "");

    /** Beside another busy writer streaks are short, and relying on one would mostly cost a second lookup. */
    private static final int WORTH_RELYING_ON = 8;

    Streak after(Appended append) {
        return append.feedBefore().equals(feedHash)
                ? new Streak(number, appends + 1, append.feedAfter())
                : new Streak(number + 1, 1, append.feedAfter());
    }

    boolean vouchesFor(CachedAccount account) {
        return appends >= WORTH_RELYING_ON && account.streak() == number;
    }
}
