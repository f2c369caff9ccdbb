package creditledger.notifications.feed;

/**
 * This node's right to read the feed for one subscriber.
 *
 * @param term rises with each takeover
 * @param untilNanos when it lapses, on {@link System#nanoTime}, a little before another node may take over
 */
public record Lease(String subscription, long term, long untilNanos) {
    public boolean holds() {
        return System.nanoTime() - untilNanos < 0;
    }
}
