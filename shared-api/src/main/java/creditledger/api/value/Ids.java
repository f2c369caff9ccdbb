package creditledger.api.value;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The form of ids. They are compared exactly, and hold no white space, so a space can join them into a key. */
public final class Ids {
    public static final String ACCOUNT_RULE =
            "must be 1 to 128 characters with no white space, control or format character, and not . or ..";
    public static final String RULE =
            ACCOUNT_RULE + ", nor like the ledger's own ids: _debt, or starting with _, lower-case letters and a dot";

    /** Stands in for the grant where spending has none. */
    public static final String DEBT = "_debt";

    /** Stands in for the operation in entries about the account itself. */
    public static final String ACCOUNT_TERMS = "_account.terms";

    private static final int MOST_CHARACTERS = 128;
    private static final String PERIOD_PREFIX = "_allowance.";

    /** Sorts after every id. Appended to a prefix, it sorts after every id with that prefix. */
    public static final String AFTER_ALL =
            Character.toString(Character.MAX_CODE_POINT).repeat(MOST_CHARACTERS + 1);

    /** The grant that stands for a lot in its region: the budget's id, then the lot's number. */
    public static final Pattern LOT = Pattern.compile("_budget\\.(.+)\\.([1-9][0-9]{0,2})");

    /** The grant of an allowance's period: the allowance's id, then the period's number. */
    private static final Pattern PERIOD = Pattern.compile("_allowance\\.(.+)\\.[1-9][0-9]{0,8}");

    private static final Pattern LEDGERS = Pattern.compile(DEBT + "|_[a-z]+\\..*");

    private Ids() {}

    /** Whether an id may start with this text, which is not empty. */
    public static boolean isPrefix(String text) {
        int characters = 0;
        for (int i = 0; i < text.length(); characters++) {
            int character = text.codePointAt(i);
            if (!isAllowed(character)) {
                return false;
            }
            i += Character.charCount(character);
        }
        return characters >= 1 && characters <= MOST_CHARACTERS;
    }

    /** Whether an account may have this id. A URL cannot name "." or "..", even percent-encoded. */
    public static boolean isAccount(String id) {
        return isPrefix(id) && !id.equals(".") && !id.equals("..");
    }

    /** Whether a caller may give this id to an operation, a grant, a budget or an approval. */
    public static boolean isValid(String id) {
        return isAccount(id) && !(id.startsWith("_") && LEDGERS.matcher(id).matches());
    }

    /** Whether a path or a filter may name this id. That includes the ledger's own, some of which can be longer. */
    public static boolean isReference(String id) {
        if (isAccount(id)) {
            return true;
        }
        Matcher lot = LOT.matcher(id);
        Matcher period = PERIOD.matcher(id);
        return (lot.matches() && isValid(lot.group(1))) || (period.matches() && isValid(period.group(1)));
    }

    /** A grant that the refund at this sequence makes for expired credits: one per restriction, numbered from 1. */
    public static String refundGrant(long sequence, int number) {
        return "_refund." + sequence + (number == 1 ? "" : "." + number);
    }

    /** The first grant of the refund that made this one as a further grant, or null if none did. */
    public static @Nullable String firstRefundGrant(String grantId) {
        int dot = grantId.lastIndexOf('.');
        return grantId.startsWith("_refund.") && dot > grantId.indexOf('.') ? grantId.substring(0, dot) : null;
    }

    public static String periodGrant(String allowanceId, int number) {
        return PERIOD_PREFIX + allowanceId + "." + number;
    }

    /** The allowance that brought this grant, or null if none did. */
    public static @Nullable String allowanceOf(String grantId) {
        int dot = grantId.lastIndexOf('.');
        return grantId.startsWith(PERIOD_PREFIX) && dot > PERIOD_PREFIX.length()
                ? grantId.substring(PERIOD_PREFIX.length(), dot)
                : null;
    }

    private static boolean isAllowed(int character) {
        return switch (Character.getType(character)) {
            case Character.SPACE_SEPARATOR,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR,
                    Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE -> false;
            // Java 17 does not know these format characters yet, and a later Java must accept every stored id.
            case Character.UNASSIGNED ->
                !(character == 0x890 || character == 0x891 || (character >= 0x13439 && character <= 0x1343F));
            default -> true;
        };
    }
}
