package creditledger.query.usage;

import creditledger.api.value.Coded;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;

/** The periods that usage can be cut into, by the calendar and the wall clock of a zone. */
enum Interval implements Coded {
    HOUR,
    DAY,
    MONTH;

    /** The start of the period that a time is in. A change of the clocks begins a new hour, so a repeated hour is two. */
    Instant startOf(Instant time, ZoneId zone) {
        if (this != HOUR) {
            LocalDate date = LocalDate.ofInstant(time, zone);
            return (this == DAY ? date : date.withDayOfMonth(1))
                    .atStartOfDay(zone)
                    .toInstant();
        }
        Instant hour = wallClockHour(time, zone);
        ZoneOffsetTransition change = zone.getRules().previousTransition(time.plusNanos(1));
        return change != null && change.getInstant().isAfter(hour) ? change.getInstant() : hour;
    }

    /** The start of the period after the one that starts at this time. */
    Instant after(Instant start, ZoneId zone) {
        if (this != HOUR) {
            LocalDate date = LocalDate.ofInstant(start, zone);
            return (this == DAY ? date.plusDays(1) : date.withDayOfMonth(1).plusMonths(1))
                    .atStartOfDay(zone)
                    .toInstant();
        }
        Instant hour = wallClockHour(start, zone).plus(1, ChronoUnit.HOURS);
        ZoneOffsetTransition change = zone.getRules().nextTransition(start);
        return change != null && change.getInstant().isBefore(hour) ? change.getInstant() : hour;
    }

    private static Instant wallClockHour(Instant time, ZoneId zone) {
        return time.atZone(zone)
                .toOffsetDateTime()
                .truncatedTo(ChronoUnit.HOURS)
                .toInstant();
    }
}
