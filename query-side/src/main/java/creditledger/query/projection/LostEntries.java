package creditledger.query.projection;

import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Told of entries that the query tables hold and the event store no longer does, because they were deleted or the store
 * was restored. The tables are then the only evidence, so they are not replaced until every bean of this type returns.
 */
public interface LostEntries {
    /**
     * Must keep the losses durably, or throw. It is called with some accounts at a time, and may be told a loss again.
     */
    void record(List<Loss> losses);

    /**
     * The entries that one account has lost. The store may since have given their sequences to other entries.
     *
     * @param lastHash the hash of the last lost entry, which tells this loss from any other
     * @param amounts the sum of the lost entries' amounts, by the code of their type
     * @param delta the change in {@code available} that the lost entries made together
     */
    record Loss(
            String account,
            long firstSequence,
            long lastSequence,
            String lastHash,
            Instant firstRecordedAt,
            Instant lastRecordedAt,
            Map<String, BigInteger> amounts,
            long delta) {
        Loss followedBy(Loss later) {
            Map<String, BigInteger> sums = new TreeMap<>(amounts);
            later.amounts.forEach((type, amount) -> sums.merge(type, amount, BigInteger::add));
            return new Loss(
                    account,
                    firstSequence,
                    later.lastSequence,
                    later.lastHash,
                    firstRecordedAt,
                    later.lastRecordedAt,
                    sums,
                    delta + later.delta);
        }
    }
}
