package creditledger.query.freshness;

import creditledger.query.table.Progress;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;

/** The latest entry of any account. */
record LedgerGoal(Mark wanted, Feed feed) implements Goal {

    static LedgerGoal of(Feed feed) {
        return new LedgerGoal(markOf(feed.end()), feed);
    }

    @Override
    public Mark reached(Progress progress) {
        return markOf(progress.place());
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

    private static Mark markOf(FeedPosition place) {
        return new Mark(place.position(), place.hash());
    }
}
