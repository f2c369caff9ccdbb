package creditledger.api.value;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The most that may be drawn in each window of the calendar.
 *
 * @param sequence the entry from which it counts; one that changes only the amount leaves this as it is
 * @param where the operations that it counts, if not all
 * @param per the label whose values each have a count of their own
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record SpendingLimit(
        String id,
        long sequence,
        long amount,
        Window every,
        String timeZone,
        @Nullable LabelFilter where,
        @Nullable String per) {

    /** How long a count lasts. */
    public enum Window implements Coded {
        HOUR,
        DAY,
        WEEK,
        MONTH
    }

    public boolean covers(Map<String, String> labels) {
        return where == null || where.matches(labels);
    }

    /** The end of the window that has this time. Weeks start on Monday. */
    public Instant resetAfter(Instant time) {
        ZonedDateTime local = time.atZone(ZoneId.of(timeZone));
        LocalDate day = local.toLocalDate();
        return switch (every) {
            case HOUR -> nextHour(local);
            case DAY -> startOf(day.plusDays(1), local);
            case WEEK -> startOf(day.with(TemporalAdjusters.next(DayOfWeek.MONDAY)), local);
            case MONTH -> startOf(day.with(TemporalAdjusters.firstDayOfNextMonth()), local);
        };
    }

    /** An hour that the clocks repeat is two windows. */
    private static Instant nextHour(ZonedDateTime local) {
        return local.toOffsetDateTime()
                .truncatedTo(ChronoUnit.HOURS)
                .plusHours(1)
                .toInstant();
    }

    /** Where the clocks go back across midnight, the day's first start may have passed. */
    private static Instant startOf(LocalDate day, ZonedDateTime after) {
        ZonedDateTime start = day.atStartOfDay(after.getZone());
        return (start.isAfter(after) ? start : start.withLaterOffsetAtOverlap()).toInstant();
    }

    /** Whether the other limit counts the same draws in the same way, whatever its amount. */
    public boolean countsLike(SpendingLimit other) {
        return every == other.every
                && timeZone.equals(other.timeZone)
                && Objects.equals(where, other.where)
                && Objects.equals(per, other.per);
    }

    public SpendingLimit withAmount(long newAmount) {
        return new SpendingLimit(id, sequence, newAmount, every, timeZone, where, per);
    }
}
