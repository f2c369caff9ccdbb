package creditledger.query.freshness;

import creditledger.api.entry.EntryHash;
import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.store.EntryReader;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import creditledger.store.Probe;
import creditledger.store.StoredEntry;

/** What the tables must hold for a read to be fresh, taken from the event store as the read begins. */
public sealed interface Goal {
    Mark wanted();

    /** How far the tables have come, in the reader's snapshot. */
    Mark reached(Progress progress);

    /** Tables that are past the goal may be ahead only because the store was restored to an earlier point. */
    boolean isInStore(Mark reached);

    /** A point in a history: a sequence of an account or a position in the feed, and the hash of the entry there. */
    record Mark(long number, String hash) {
        static final Mark START = new Mark(0, EntryHash.START);

        public static Mark of(StoredEntry entry) {
            return new Mark(entry.sequence(), entry.hash());
        }

        static Mark of(FeedPosition place) {
            return new Mark(place.position(), place.hash());
        }

        /** The account's last entry in the query tables. */
        public static Mark projected(String account, QueryDatabase tables) {
            String head = "select sequence, encode(hash, 'hex') from projection.account_balance where account = ?";
            return tables
                    .sql()
                    .query(head, (row, number) -> new Mark(row.getLong(1), row.getString(2)), account)
                    .stream()
                    .findFirst()
                    .orElse(START);
        }
    }

    /** One account's latest entry. Other accounts' backlog delays a read only if this one has entries in it. */
    record OfAccount(String account, Mark wanted, EntryReader store, QueryDatabase tables) implements Goal {
        OfAccount(String account, EntryReader store, QueryDatabase tables) {
            this(account, store.find(Probe.head(account)).map(Mark::of).orElse(Mark.START), store, tables);
        }

        @Override
        public Mark reached(Progress progress) {
            return Mark.projected(account, tables);
        }

        @Override
        public boolean isInStore(Mark reached) {
            return store.after(account, reached.number() - 1, 1).stream()
                    .map(Mark::of)
                    .anyMatch(reached::equals);
        }
    }

    /** The latest entry of any account. */
    record OfLedger(Mark wanted, Feed feed) implements Goal {
        OfLedger(Feed feed) {
            this(Mark.of(feed.end()), feed);
        }

        @Override
        public Mark reached(Progress progress) {
            return Mark.of(progress.place());
        }

        @Override
        public boolean isInStore(Mark reached) {
            try {
                feed.after(new FeedPosition(reached.number(), reached.hash()), 0);
                return true;
            } catch (Feed.Diverged e) {
                return false;
            }
        }
    }
}
