package creditledger.query.limit;

import creditledger.api.value.SpendingLimit;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A spending limit as callers see it, with one of its counts in the current window.
 *
 * @param sequence the entry from which it counts
 * @param where the operations that it counts, if not all
 * @param per the label whose values each have a count of their own
 * @param perValue the value whose count this is, or null for the shared count
 * @param remaining what may still be drawn before {@code resets_at}
 */
public record LimitView(
        String account,
        String limitId,
        long sequence,
        long amount,
        SpendingLimit.Window every,
        String timeZone,
        @Nullable Map<String, List<String>> where,
        @Nullable String per,
        @Nullable String perValue,
        long used,
        long remaining,
        Instant resetsAt) {}
