package creditledger.api.region;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Limits;
import creditledger.api.value.Price;
import java.math.BigInteger;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The credits that one step took from one grant for a budget, or its overdraft. The region spends each as a grant.
 *
 * @param grantId the grant that it is part of in this cell; at home an overdraft, or a lot that was adopted on
 *     borrowed credits, has {@code _debt}
 * @param price its share of the grant's price, rounded down
 * @param overdrawn at home, how much of its spending no budgeted credit covered
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Lot(
        String grantId,
        long amount,
        int priority,
        Category category,
        @Nullable Instant expiresAt,
        @Nullable Price price,
        LotUsage usage,
        long overdrawn) {
    /** After every grant that a caller can make. */
    private static final int OVERDRAFT_PRIORITY = 101;

    public Lot {
        requireNonNull(grantId, "grant_id");
        requireNonNull(category, "category");
        requireNonNull(usage, "usage");
        if (amount < 1 || amount > Limits.MAX_AMOUNT) {
            throw new IllegalArgumentException("A lot cannot have " + amount + " credits");
        }
    }

    public static Lot partOf(Grant grant, long amount) {
        Price whole = grant.price();
        Price share = whole == null
                ? null
                : new Price(
                        BigInteger.valueOf(whole.amount())
                                .multiply(BigInteger.valueOf(amount))
                                .divide(BigInteger.valueOf(grant.amount()))
                                .longValueExact(),
                        whole.currency());
        return new Lot(
                grant.id(), amount, grant.priority(), grant.category(), grant.expiresAt(), share, LotUsage.NONE, 0);
    }

    public static Lot overdraftOf(long amount) {
        return new Lot(Ids.DEBT, amount, OVERDRAFT_PRIORITY, Category.PAID, null, null, LotUsage.NONE, 0);
    }

    public boolean overdraft() {
        return priority == OVERDRAFT_PRIORITY;
    }

    /** The credits that the region has free or on hold. One that was restored may have used more than the lot had. */
    public long outstanding() {
        return Math.max(0, amount - usage.total());
    }

    public Grant asGrant(String id, long sequence) {
        return new Grant(id, sequence, amount, priority, category, false, expiresAt, price);
    }

    /** The lot, unused, as part of another grant. */
    public Lot from(String otherGrantId) {
        return new Lot(otherGrantId, amount, priority, category, expiresAt, price, LotUsage.NONE, 0);
    }

    public Lot with(LotUsage newUsage, long newOverdrawn) {
        return new Lot(grantId, amount, priority, category, expiresAt, price, newUsage, newOverdrawn);
    }
}
