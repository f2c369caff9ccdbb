package creditledger.store;

import creditledger.api.entry.EntryHash;

/** A place in the feed. A restore uses positions again, so a place also names the hash of the entry that was there. */
public record FeedPosition(long position, String hash) {
    public static final FeedPosition START = new FeedPosition(0, EntryHash.START);
}
