package creditledger.query.grant;

import creditledger.api.value.Category;
import creditledger.api.value.GrantStatus;
import creditledger.api.value.Price;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A grant as callers see it.
 *
 * @param remaining its credits that are free to spend
 * @param held its credits that reservations hold, or that are in a budget
 * @param scheduled its credits that wait for its start
 * @param captured all of its credits that were ever captured, charged or used to repay debt, before refunds
 * @param expired all that it lost by its expiry
 * @param revoked all that revocations, corrections and chargebacks took
 * @param appliesTo the operations that it serves, if it is restricted
 * @param allowanceId the allowance that brought it, if one did
 * @param actor who made it
 */
public record GrantView(
        String account,
        String grantId,
        long sequence,
        GrantStatus status,
        long amount,
        long remaining,
        long held,
        long scheduled,
        long captured,
        long expired,
        long revoked,
        int priority,
        Category category,
        @Nullable Price price,
        @Nullable Map<String, List<String>> appliesTo,
        @Nullable String allowanceId,
        String actor,
        @Nullable String reason,
        Instant createdAt,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt) {}
