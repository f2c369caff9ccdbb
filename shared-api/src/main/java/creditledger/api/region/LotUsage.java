package creditledger.api.region;

/**
 * What has become of a lot's credits so far. Only {@code spent} can fall.
 *
 * @param spent captured, less what was refunded into the lot
 * @param returned given back unspent
 * @param refunded the part of {@code spent} that was refunded after the lot had ended, which the home makes good
 */
public record LotUsage(long spent, long expired, long returned, long refunded) {
    public static final LotUsage NONE = new LotUsage(0, 0, 0, 0);

    public LotUsage plus(LotUsage more) {
        return new LotUsage(
                spent + more.spent, expired + more.expired, returned + more.returned, refunded + more.refunded);
    }

    public LotUsage since(LotUsage earlier) {
        return plus(new LotUsage(-earlier.spent, -earlier.expired, -earlier.returned, -earlier.refunded));
    }

    /** What the customer is left paying for. */
    public long billed() {
        return spent - refunded;
    }

    /** The credits that are no longer free or on hold. */
    public long total() {
        return spent + expired + returned;
    }

    /** Whether a lot can have come here from the earlier usage, if no more than so many credits were used. */
    public boolean canFollow(LotUsage earlier, long most) {
        return expired >= earlier.expired
                && returned >= earlier.returned
                && refunded >= earlier.refunded
                && spent >= refunded
                && Math.max(spent, Math.max(expired, returned)) <= most
                && total() <= most;
    }
}
