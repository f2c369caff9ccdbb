package creditledger.command.imports;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.value.Category;
import creditledger.api.value.Coded;
import creditledger.api.value.Ids;
import creditledger.api.value.Times;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads values as people and their tools spell them. Whatever could mean two things is refused. */
final class Spellings {
    private static final int LONGEST_NUMBER = 40;
    private static final Pattern AMBIGUOUS_NUMBER = Pattern.compile("[+-]?\\d+[.,]\\d{3}");
    private static final Pattern WHOLE = Pattern.compile("([+-]?\\d+)(?:[.,]0+)?");
    private static final Pattern GROUPED =
            Pattern.compile("([+-]?[1-9]\\d{0,2}([.,'’\\h])\\d{3}(?:\\2\\d{3})*)(?:(?!\\2)[.,]0+)?");
    private static final Pattern EXPONENT = Pattern.compile("\\d(?:[.,]\\d+)?[eE]\\+?\\d{1,2}");
    private static final Pattern SHORTENED_ID = Pattern.compile("\\d(?:\\.\\d+)?E\\+\\d+");
    private static final Pattern AMBIGUOUS_DATE = Pattern.compile("\\d{1,2}[./-]\\d{1,2}[./-]\\d{2,4}.*");
    private static final Pattern TIME = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d)(:[\\d.]+)? ?(?:Z|UTC|([+-]\\d\\d):?(\\d\\d)?)",
            Pattern.CASE_INSENSITIVE);

    private Spellings() {}

    /** A value that breaks a rule, which its message states. */
    static final class Unreadable extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unreadable(String cell, String why) {
            super(Faults.quote(cell) + " " + why, null, false, false);
        }
    }

    /** Also strips no-break spaces, which {@link String#strip} keeps. */
    static String strip(String cell) {
        int from = 0;
        int to = cell.length();
        while (from < to && isSpace(cell.charAt(from))) {
            from++;
        }
        while (from < to && isSpace(cell.charAt(to - 1))) {
            to--;
        }
        return cell.substring(from, to);
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    /** One that is too large for a long comes out as the nearest long, which no range admits. */
    static long wholeNumber(String cell) {
        BigDecimal number = number(cell);
        return number.min(BigDecimal.valueOf(Long.MAX_VALUE))
                .max(BigDecimal.valueOf(Long.MIN_VALUE))
                .longValueExact();
    }

    private static BigDecimal number(String cell) {
        if (cell.length() > LONGEST_NUMBER) {
            throw new Unreadable(cell, "is too long for a number");
        }
        if (AMBIGUOUS_NUMBER.matcher(cell).matches()) {
            throw new Unreadable(cell, "is ambiguous: the mark may part thousands or decimals. Write digits only");
        }
        Matcher whole = WHOLE.matcher(cell);
        if (whole.matches()) {
            return new BigDecimal(whole.group(1));
        }
        Matcher grouped = GROUPED.matcher(cell);
        if (grouped.matches()) {
            return new BigDecimal(grouped.group(1).replace(grouped.group(2), ""));
        }
        if (EXPONENT.matcher(cell).matches()) {
            BigDecimal number = new BigDecimal(cell.replace(',', '.'));
            if (number.scale() < 0) {
                throw new Unreadable(cell, "may have been rounded by a spreadsheet. Write all its digits");
            }
            if (number.stripTrailingZeros().scale() <= 0) {
                return number;
            }
        }
        throw new Unreadable(cell, "is not a whole number. Write digits only");
    }

    static Instant time(String cell) {
        if (AMBIGUOUS_DATE.matcher(cell).matches()) {
            throw new Unreadable(cell, "is ambiguous: the day or the month may come first. It " + Times.RULE);
        }
        Matcher time = TIME.matcher(cell);
        if (!time.matches()) {
            throw new Unreadable(cell, Times.RULE);
        }
        String offset = time.group(4) == null ? "Z" : time.group(4) + ":" + requireNonNullElse(time.group(5), "00");
        return Times.parse(time.group(1) + "T" + time.group(2) + requireNonNullElse(time.group(3), ":00") + offset)
                .orElseThrow(() -> new Unreadable(cell, Times.RULE));
    }

    static Category category(String cell) {
        return Coded.find(Category.class, cell.toLowerCase(Locale.ROOT))
                .orElseThrow(() -> new Unreadable(cell, "must be paid or promotional"));
    }

    static String id(String cell) {
        if (!Ids.isValid(cell)) {
            throw new Unreadable(cell, Ids.RULE);
        }
        if (SHORTENED_ID.matcher(cell).matches()) {
            throw new Unreadable(cell, "is an id that a spreadsheet has rounded. Format the column as text");
        }
        return cell;
    }

    /** Bytes that are not UTF-8 have been read as U+FFFD. */
    static String text(String cell) {
        if (cell.indexOf('\uFFFD') >= 0) {
            throw new Unreadable(cell, "is not UTF-8. Save the file as CSV UTF-8");
        }
        if (cell.indexOf('\0') >= 0) {
            throw new Unreadable(cell, "must not contain U+0000");
        }
        return cell;
    }
}
