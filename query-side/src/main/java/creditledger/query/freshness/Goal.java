package creditledger.query.freshness;

import creditledger.api.entry.EntryHash;
import creditledger.query.table.Progress;

/** What the tables must hold for a read to be fresh, taken from the event store as the read begins. */
interface Goal {
    /** A point in a history: a sequence of an account or a position in the feed, and the hash of the entry there. */
    record Mark(long number, String hash) {
        static final Mark START = new Mark(0, EntryHash.START);
    }

    Mark wanted();

    /** How far the tables have come, in the reader's snapshot. */
    Mark reached(Progress progress);

    /** Tables that are past the goal may be ahead only because the store was restored to an earlier point. */
    boolean isInStore(Mark reached);
}
