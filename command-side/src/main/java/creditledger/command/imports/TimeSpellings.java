package creditledger.command.imports;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.value.Times;
import creditledger.command.imports.Spellings.Unreadable;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates and times as people and their tools spell them. Whatever could mean two things is refused. */
final class TimeSpellings {
    private static final String RULE = "must be a date or a time, such as 2030-01-31 or 2030-01-31T12:00:00Z";
    private static final Pattern AMBIGUOUS_DATE = Pattern.compile("\\d{1,2}[./-]\\d{1,2}[./-]\\d{2,4}.*");
    private static final Pattern TIME = Pattern.compile(
            "(.{8,18}?)(?:[T ](\\d\\d:\\d\\d)(:[\\d.]+)? ?(Z|UTC|([+-]\\d\\d):?(\\d\\d)?)?)?",
            Pattern.CASE_INSENSITIVE);

    /** The year comes first, or the month has its English name. */
    private static final DateTimeFormatter DATE = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("[uuuu-M-d][uuuu/M/d][uuuu.M.d]")
            .appendPattern("[d MMM uuuu][d MMMM uuuu][d-MMM-uuuu][MMM d, uuuu][MMMM d, uuuu]")
            .toFormatter(Locale.ENGLISH)
            .withResolverStyle(ResolverStyle.STRICT);

    private TimeSpellings() {}

    /**
     * @param zone where a time with no offset was written
     * @param endOfDay whether a bare date means the end of that day, and not its start
     */
    static Instant read(String cell, @Nullable ZoneId zone, boolean endOfDay) {
        if (AMBIGUOUS_DATE.matcher(cell).matches()) {
            throw new Unreadable(
                    cell, "is ambiguous: the day or the month may come first. Write the year first, as in 2030-01-31");
        }
        Matcher time = TIME.matcher(cell);
        if (!time.matches()) {
            throw new Unreadable(cell, RULE);
        }
        String offset = time.group(5) == null ? "Z" : time.group(5) + ":" + requireNonNullElse(time.group(6), "00");
        Instant written = Times.parse(date(cell, time.group(1)) + "T" + requireNonNullElse(time.group(2), "00:00")
                        + requireNonNullElse(time.group(3), ":00") + offset)
                .orElseThrow(() -> new Unreadable(cell, RULE));
        if (time.group(4) != null) {
            return written;
        }
        if (zone == null) {
            throw new Unreadable(cell, "has no offset. Add one, or give the parameter time_zone");
        }
        LocalDateTime local = LocalDateTime.ofInstant(written, ZoneOffset.UTC);
        if (time.group(2) != null && zone.getRules().getValidOffsets(local).size() != 1) {
            throw new Unreadable(
                    cell, "is skipped or repeated by a change of the clocks in " + zone + ". Add its offset");
        }
        ZonedDateTime zoned = time.group(2) == null
                ? local.toLocalDate().plusDays(endOfDay ? 1 : 0).atStartOfDay(zone)
                : local.atZone(zone);
        return Times.clamp(zoned.toInstant());
    }

    private static LocalDate date(String cell, String date) {
        try {
            return LocalDate.parse(date, DATE);
        } catch (DateTimeParseException e) {
            throw new Unreadable(cell, RULE);
        }
    }
}
