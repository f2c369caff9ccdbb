package creditledger.query.balance;

import java.time.Instant;
import java.util.List;

/**
 * An account's balance over a period, in a bounded number of points.
 *
 * @param from the period's start, or the account's first entry if that is later
 * @param points oldest first. The first may be from before the period, and is then the balance that it began with
 */
record BalanceHistory(Instant from, Instant to, List<BalancePoint> points) {
    /** The balance that an entry left. */
    record BalancePoint(long sequence, Instant recordedAt, long available, long reserved) {}
}
