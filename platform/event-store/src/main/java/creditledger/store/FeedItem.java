package creditledger.store;

/** An entry and its position among those of all accounts. Positions rise in commit order, with gaps. */
public record FeedItem(long position, StoredEntry stored) {
    public FeedPosition place() {
        return new FeedPosition(position, stored.hash());
    }
}
