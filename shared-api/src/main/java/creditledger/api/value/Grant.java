package creditledger.api.value;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A grant's terms.
 *
 * @param sequence the entry that made it
 * @param revoked whether a revocation ended it, which one that only corrects the amount does not
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Grant(
        String id,
        long sequence,
        long amount,
        int priority,
        Category category,
        boolean revoked,
        @Nullable Instant expiresAt,
        @Nullable Price price) {
    public static final int DEFAULT_PRIORITY = 50;

    /** The order in which credits are spent. */
    public static final Comparator<Grant> SPENDING_ORDER = Comparator.comparingInt(Grant::priority)
            .thenComparing(grant -> requireNonNullElse(grant.expiresAt(), Instant.MAX))
            .thenComparingLong(Grant::sequence);

    /** A revocation wins over the expiry, whichever came first. */
    public GrantStatus statusAt(Instant time) {
        if (revoked) {
            return GrantStatus.REVOKED;
        }
        return expiresAt == null || time.isBefore(expiresAt) ? GrantStatus.ACTIVE : GrantStatus.EXPIRED;
    }

    public Grant asRevoked() {
        return new Grant(id, sequence, amount, priority, category, true, expiresAt, price);
    }

    public Grant expiringAt(@Nullable Instant time) {
        return new Grant(id, sequence, amount, priority, category, revoked, time, price);
    }
}
