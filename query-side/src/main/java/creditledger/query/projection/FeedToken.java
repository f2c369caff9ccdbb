package creditledger.query.projection;

import creditledger.store.FeedPosition;
import java.util.OptionalLong;
import org.axonframework.eventhandling.TrackingToken;
import org.jspecify.annotations.Nullable;

/** A place in the feed, as Axon tracks it. The feed is in commit order, so there are no gaps to remember. */
record FeedToken(FeedPosition place) implements TrackingToken {

    private static FeedPosition placeOf(@Nullable TrackingToken token) {
        return token == null ? FeedPosition.START : ((FeedToken) token).place();
    }

    @Override
    public TrackingToken lowerBound(TrackingToken other) {
        return covers(other) ? other : this;
    }

    @Override
    public TrackingToken upperBound(TrackingToken other) {
        return covers(other) ? this : other;
    }

    @Override
    public boolean covers(TrackingToken other) {
        return place.position() >= placeOf(other).position();
    }

    @Override
    public OptionalLong position() {
        return OptionalLong.of(place.position());
    }
}
