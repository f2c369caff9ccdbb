package creditledger.reconciliation.replay;

import creditledger.api.value.Allowance;
import creditledger.api.value.SpendingLimit;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;

/**
 * Checks where an entry says that a period or a window ends. A zone's rules may have changed since the entry was
 * written, so the end may be a little off today's, unless the zone is a fixed offset such as UTC.
 */
final class Boundaries {
    private static final Duration LARGEST_CHANGE_OF_RULES = Duration.ofHours(3);

    private final ZoneId zone;
    private final Duration tolerance;

    Boundaries(String timeZone) {
        zone = ZoneId.of(timeZone);
        tolerance = zone.getRules().isFixedOffset() ? Duration.ZERO : LARGEST_CHANGE_OF_RULES;
    }

    /** Whether {@code to} is the next boundary after the boundary {@code from}. */
    boolean isPeriod(Allowance terms, Instant from, Instant to) {
        long number = nearestBoundary(terms, from) + 1;
        return shifts().anyMatch(shift -> near(to, boundary(terms, number, shift)));
    }

    /** The same for an allowance's first period, which may begin between two boundaries. */
    boolean isFirstPeriod(Allowance terms, Instant from, Instant to) {
        long number = nearestBoundary(terms, to);
        return number > 0
                && to.isAfter(from)
                && shifts().anyMatch(shift -> near(to, boundary(terms, number, shift))
                        && !from.plus(tolerance).isBefore(boundary(terms, number - 1, shift)));
    }

    /** Whether the window that has this time ends at {@code end}. */
    boolean endsWindow(SpendingLimit.Window every, Instant time, Instant end) {
        return end.isAfter(time)
                && (every != SpendingLimit.Window.HOUR || !end.isAfter(time.plus(1, ChronoUnit.HOURS)))
                && shifts().anyMatch(shift -> near(end, windowEnd(every, local(time.plus(shift)))));
    }

    private Instant windowEnd(SpendingLimit.Window every, LocalDateTime time) {
        LocalDate day = time.toLocalDate();
        LocalDateTime end = switch (every) {
            case HOUR -> day.atTime(time.getHour(), 0).plusHours(1);
            case DAY -> day.plusDays(1).atStartOfDay();
            case WEEK -> day.plusDays(8L - day.getDayOfWeek().getValue()).atStartOfDay();
            case MONTH -> day.withDayOfMonth(1).plusMonths(1).atStartOfDay();
        };
        return end.atZone(zone).toInstant();
    }

    /** Boundary 0 is the allowance's start. */
    private Instant boundary(Allowance terms, long number, Duration shift) {
        return local(terms.startsAt().plus(shift))
                .plus(number, unitOf(terms))
                .atZone(zone)
                .toInstant()
                .minus(shift);
    }

    private long nearestBoundary(Allowance terms, Instant time) {
        double seconds = ChronoUnit.SECONDS.between(local(terms.startsAt()), local(time));
        return Math.round(seconds / unitOf(terms).getDuration().toSeconds());
    }

    private static ChronoUnit unitOf(Allowance terms) {
        return switch (terms.every()) {
            case DAY -> ChronoUnit.DAYS;
            case WEEK -> ChronoUnit.WEEKS;
            case MONTH -> ChronoUnit.MONTHS;
            case YEAR -> ChronoUnit.YEARS;
        };
    }

    /** Under other rules a time near midnight fell on another date, so the dates on both sides are tried. */
    private Stream<Duration> shifts() {
        return Stream.of(Duration.ZERO, tolerance, tolerance.negated());
    }

    private boolean near(Instant stated, Instant expected) {
        return Duration.between(stated, expected).abs().compareTo(tolerance) <= 0;
    }

    private LocalDateTime local(Instant time) {
        return LocalDateTime.ofInstant(time, zone);
    }
}
