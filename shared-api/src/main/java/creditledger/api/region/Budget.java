package creditledger.api.region;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Ids;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Credits that an account's home has set aside for a region. Each of the two cells has a copy, and sends it to the
 * other whole, so a copy that is lost, repeated or late does no harm. The home's adds lots, and the region's usage.
 *
 * @param reportSequence the entry in the region's ledger that the usage is as of, or 0. After a restore it goes on
 *     from the last that the home had
 */
public record Budget(String id, String region, BudgetStatus status, long reportSequence, List<Lot> lots) {
    /** Each of a budget's entries at home carries all of them. */
    public static final int MOST_LOTS = 100;

    public Budget {
        requireNonNull(region, "region");
        requireNonNull(status, "status");
        lots = List.copyOf(lots);
        if (!Ids.isValid(id) || lots.size() > MOST_LOTS) {
            throw new IllegalArgumentException("A budget has a valid id and at most " + MOST_LOTS + " lots");
        }
    }

    public static Budget empty(String id, String region) {
        return new Budget(id, region, BudgetStatus.OPEN, 0, List.of());
    }

    public Budget plus(List<Lot> more) {
        return reported(
                reportSequence, Stream.concat(lots.stream(), more.stream()).toList());
    }

    public Budget with(BudgetStatus newStatus) {
        return new Budget(id, region, newStatus, reportSequence, lots);
    }

    public Budget reported(long sequence, List<Lot> newLots) {
        return new Budget(id, region, status, sequence, newLots);
    }

    /** Whether the home holds credits for what the region has of this lot. */
    public boolean backs(Lot lot) {
        return status != BudgetStatus.FORCED && !lot.overdraft();
    }

    public long sum(ToLongFunction<Lot> part) {
        return lots.stream().mapToLong(part).sum();
    }
}
