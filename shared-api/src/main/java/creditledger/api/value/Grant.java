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
 * @param appliesTo the operations that it serves, if it is restricted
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
        @Nullable Price price,
        @Nullable Instant startsAt,
        @Nullable LabelFilter appliesTo) {
    public static final int DEFAULT_PRIORITY = 50;

    /** The order in which credits are spent. The last two steps are for grants that one entry made. */
    public static final Comparator<Grant> SPENDING_ORDER = Comparator.comparingInt(Grant::priority)
            .thenComparing(grant -> grant.appliesTo() == null)
            .thenComparing(grant -> requireNonNullElse(grant.expiresAt(), Instant.MAX))
            .thenComparingLong(Grant::sequence)
            .thenComparing(grant -> requireNonNullElse(grant.startsAt(), Instant.MIN))
            .thenComparing(Grant::id);

    /** A grant that serves every operation, from when it is made. */
    public Grant(
            String id,
            long sequence,
            long amount,
            int priority,
            Category category,
            boolean revoked,
            @Nullable Instant expiresAt,
            @Nullable Price price) {
        this(id, sequence, amount, priority, category, revoked, expiresAt, price, null, null);
    }

    /** A revocation wins over the expiry, whichever came first. */
    public GrantStatus statusAt(Instant time) {
        if (revoked) {
            return GrantStatus.REVOKED;
        }
        if (expiresAt != null && !time.isBefore(expiresAt)) {
            return GrantStatus.EXPIRED;
        }
        return startsAt != null && time.isBefore(startsAt) ? GrantStatus.SCHEDULED : GrantStatus.ACTIVE;
    }

    public boolean endedBy(Instant time) {
        return revoked || (expiresAt != null && !time.isBefore(expiresAt));
    }

    public Grant asRevoked() {
        return new Grant(id, sequence, amount, priority, category, true, expiresAt, price, startsAt, appliesTo);
    }

    public Grant expiringAt(@Nullable Instant time) {
        return new Grant(id, sequence, amount, priority, category, revoked, time, price, startsAt, appliesTo);
    }
}
