package creditledger.command.imports;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.value.Category;
import creditledger.api.value.Coded;
import creditledger.api.value.Ids;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads values as people and their tools spell them. Whatever could mean two things is refused. */
final class Spellings {
    private static final int LONGEST_NUMBER = 40;
    private static final Pattern AMBIGUOUS_NUMBER = Pattern.compile("[+-]?\\d+([.,])\\d{3}");
    private static final Pattern PLAIN = Pattern.compile("(?<whole>[+-]?\\d+)(?:[.,](?<fraction>\\d+))?");
    private static final Pattern GROUPED = Pattern.compile(
            "(?<whole>[+-]?[1-9]\\d{0,2}([.,'’\\h])\\d{3}(?:\\2\\d{3})*)(?:(?!\\2)[.,](?<fraction>\\d+))?");
    /** A number whose last mark cannot be one that parts thousands. */
    private static final Pattern CLEAR_FRACTION = Pattern.compile("(?:.*\\d(?=[.,](?!\\d{3}$))|0|\\d{4,})([.,])\\d+");

    private static final Pattern NOT_A_DIGIT = Pattern.compile("[^-0-9]");
    private static final Pattern EXPONENT = Pattern.compile("\\d(?:[.,]\\d+)?[eE]\\+?\\d{1,2}");
    private static final Pattern SHORTENED_ID = Pattern.compile("\\d(?:[.,]\\d+)?E\\+\\d+");
    private static final Pattern FORMULA_ERROR =
            Pattern.compile("#(N/A|NAME\\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|ERROR)!|#{2,})");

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

    /** "10.00" is surely ten whole units of a currency, and reading it as ten minor ones would be a hundred times too few. */
    static long minorUnits(String cell) {
        if (decimalMarkOf(cell).isPresent()) {
            throw new Unreadable(cell, "must be in the currency's minor units, such as 1000 for 10.00");
        }
        return wholeNumber(cell);
    }

    static long wholeNumber(String cell) {
        return amount(cell, 0, null);
    }

    /**
     * A number in units of its last decimal. One that is too large comes out as the nearest long, which no range admits.
     *
     * @param mark the file's decimal mark, if it is known
     */
    static long amount(String cell, int decimals, @Nullable String mark) {
        BigDecimal number = number(cell, decimals < 3 ? null : mark).movePointRight(decimals);
        if (number.stripTrailingZeros().scale() > 0) {
            throw new Unreadable(
                    cell,
                    decimals == 0
                            ? "is not a whole number. Write digits only, or set decimals"
                            : "has more than " + decimals + " decimals");
        }
        return number.min(BigDecimal.valueOf(Long.MAX_VALUE))
                .max(BigDecimal.valueOf(Long.MIN_VALUE))
                .longValueExact();
    }

    /** The decimal mark, if this number leaves no doubt of it. */
    static Optional<String> decimalMarkOf(String cell) {
        return Optional.of(cell)
                .filter(text -> text.length() <= LONGEST_NUMBER)
                .map(CLEAR_FRACTION::matcher)
                .filter(Matcher::matches)
                .map(number -> number.group(1));
    }

    static boolean isNumber(String cell) {
        return cell.length() <= LONGEST_NUMBER
                && Stream.of(PLAIN, GROUPED, EXPONENT)
                        .anyMatch(form -> form.matcher(cell).matches());
    }

    private static BigDecimal number(String cell, @Nullable String mark) {
        if (cell.length() > LONGEST_NUMBER) {
            throw new Unreadable(cell, "is too long for a number");
        }
        Matcher ambiguous = AMBIGUOUS_NUMBER.matcher(cell);
        if (ambiguous.matches() && !ambiguous.group(1).equals(mark)) {
            throw new Unreadable(
                    cell,
                    "is ambiguous: the mark may part thousands or decimals. Write it with no mark for thousands, and other than three decimals");
        }
        for (Pattern form : List.of(PLAIN, GROUPED)) {
            Matcher number = form.matcher(cell);
            if (number.matches()) {
                return new BigDecimal(NOT_A_DIGIT.matcher(number.group("whole")).replaceAll("") + "."
                        + requireNonNullElse(number.group("fraction"), "0"));
            }
        }
        if (EXPONENT.matcher(cell).matches()) {
            BigDecimal number = new BigDecimal(cell.replace(',', '.'));
            if (number.scale() < 0) {
                throw new Unreadable(cell, "may have been rounded by a spreadsheet. Write all its digits");
            }
            return number;
        }
        throw new Unreadable(cell, "is not a number. Write digits only");
    }

    static Category category(String cell) {
        return Coded.find(Category.class, cell.toLowerCase(Locale.ROOT))
                .orElseThrow(() -> new Unreadable(cell, "must be paid or promotional"));
    }

    static String id(String cell) {
        if (!Ids.isAccount(text(cell))) {
            throw new Unreadable(cell, Ids.ACCOUNT_RULE);
        }
        if (SHORTENED_ID.matcher(cell).matches()) {
            throw new Unreadable(cell, "is an id that a spreadsheet has rounded. Format the column as text");
        }
        if (FORMULA_ERROR.matcher(cell).matches()) {
            throw new Unreadable(cell, "is what a spreadsheet shows in place of a value");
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
