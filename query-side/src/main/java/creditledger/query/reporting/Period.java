package creditledger.query.reporting;

import creditledger.api.refusal.RefusedException;
import creditledger.web.Parameters;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The time that a close covers: {@code from} is inclusive and {@code to} exclusive. */
record Period(Instant from, Instant to) {
    private static final Pattern MONTH = Pattern.compile("[1-9]\\d{3}-(0[1-9]|1[0-2])");

    /** Either a calendar month in a time zone, or two times, which carry their own offsets. */
    static Period parse(
            @Nullable String month, @Nullable String timeZone, @Nullable Instant from, @Nullable Instant to) {
        if (month != null) {
            if (from != null || to != null) {
                throw RefusedException.invalid("month", "cannot be given with from or to");
            }
            return ofMonth(month, timeZone == null ? ZoneOffset.UTC : Parameters.zone(timeZone));
        }
        if (from == null || to == null) {
            throw RefusedException.invalid("month", "is required, or else both from and to");
        }
        if (timeZone != null) {
            throw RefusedException.invalid("time_zone", "goes only with month: from and to have their own offsets");
        }
        if (!from.isBefore(to)) {
            throw RefusedException.invalid("to", "must be later than from");
        }
        return new Period(from, to);
    }

    private static Period ofMonth(String text, ZoneId zone) {
        if (!MONTH.matcher(text).matches()) {
            throw RefusedException.invalid("month", "must be a year and a month, such as 2030-01");
        }
        LocalDate first = YearMonth.parse(text).atDay(1);
        return new Period(
                first.atStartOfDay(zone).toInstant(),
                first.plusMonths(1).atStartOfDay(zone).toInstant());
    }
}
