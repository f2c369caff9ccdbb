package creditledger.query.allowance;

import creditledger.api.value.Allowance;
import creditledger.api.value.Category;
import creditledger.api.value.Coded;
import creditledger.api.value.Price;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An allowance as callers see it, with the terms of its current period.
 *
 * @param periods how many there are, if it was sold whole
 * @param price that of each period or, if it was sold whole, of them all
 * @param period the number of the latest period that has started, or 0 before the first
 * @param nextAt when the next period starts, if one follows
 * @param nextTerms the terms from {@code next_at} on, while a change waits for that time
 * @param endsAt when it ends or ended, once that is known
 */
public record AllowanceView(
        String account,
        String allowanceId,
        long sequence,
        AllowanceStatus status,
        long amount,
        Allowance.Period every,
        Instant startsAt,
        String timeZone,
        @Nullable Integer periods,
        long rolloverCap,
        int priority,
        Category category,
        @Nullable Price price,
        @Nullable Map<String, List<String>> appliesTo,
        int period,
        @Nullable Instant nextAt,
        @Nullable PeriodTerms nextTerms,
        @Nullable Instant endsAt,
        @Nullable String reason,
        Instant createdAt) {

    /** Whether an allowance's first period is yet to start, one is under way, or its last is over. */
    public enum AllowanceStatus implements Coded {
        SCHEDULED,
        ACTIVE,
        ENDED
    }

    /** The terms that can change from one period to the next. */
    public record PeriodTerms(
            long amount, long rolloverCap, @Nullable Price price) {}
}
