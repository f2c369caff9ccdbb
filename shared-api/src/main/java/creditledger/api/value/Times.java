package creditledger.api.value;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Times as the API spells them: RFC 3339 with an offset in, UTC with milliseconds out. */
public final class Times {
    public static final String RULE = "must be an RFC 3339 time with an offset, such as 2030-01-01T12:00:00Z";

    public static final String ZONE_RULE = "must be a zone such as Europe/Berlin";
    public static final String DEFAULT_ZONE = "UTC";

    private static final Instant FIRST = Instant.parse("0001-01-01T00:00:00Z");
    private static final Instant LAST = Instant.parse("9999-12-31T23:59:59.999Z");
    private static final Pattern BARE_OFFSET = Pattern.compile("([+-]\\d\\d)(\\d\\d)$");
    private static final DateTimeFormatter OUT =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);
    private static final DateTimeFormatter IN = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("uuuu-MM-dd'T'HH:mm:ss")
            .optionalStart()
            .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
            .optionalEnd()
            .appendOffset("+HH:MM", "Z")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private Times() {}

    public static String format(Instant time) {
        return OUT.format(time);
    }

    /** The time cut to the millisecond, or empty if the text breaks {@link #RULE}. */
    public static Optional<Instant> parse(String text) {
        try {
            Instant time = IN.parse(withColon(text), Instant::from).truncatedTo(ChronoUnit.MILLIS);
            return time.isBefore(FIRST) || time.isAfter(LAST) ? Optional.empty() : Optional.of(time);
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    /** Turns an offset such as +0000, which generated clients send, into RFC 3339's +00:00. */
    public static String withColon(String time) {
        return BARE_OFFSET.matcher(time).replaceFirst("$1:$2");
    }

    public static Optional<ZoneId> zone(String name) {
        try {
            return Optional.of(ZoneId.of(name));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    /** The nearest time that the API can spell. Spreadsheets write "never" as 9999-12-31, whose end is past the last. */
    public static Instant clamp(Instant time) {
        return time.isAfter(LAST) ? LAST : time.isBefore(FIRST) ? FIRST : time;
    }
}
