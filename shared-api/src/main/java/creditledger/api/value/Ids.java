package creditledger.api.value;

import java.util.regex.Pattern;

/** The form of account, operation and approval ids. */
public final class Ids {
    public static final String PATTERN = "^[A-Za-z0-9][A-Za-z0-9._:@+|-]{0,127}$";
    public static final String RULE = "must be 1 to 128 of A-Z a-z 0-9 . _ - : @ + | and start with a letter or digit";

    /** Stands in for the grant where spending has none. */
    public static final String DEBT = "_debt";

    /** Stands in for the operation in entries about the account itself. */
    public static final String ACCOUNT_TERMS = "_account.terms";

    private static final String REFUND_GRANT = "_refund.";
    private static final Pattern CALLERS = Pattern.compile(PATTERN);
    private static final Pattern LEDGERS = Pattern.compile(Pattern.quote(REFUND_GRANT) + "[1-9][0-9]{0,17}|" + DEBT
            + "|_budget\\.[A-Za-z0-9._:@+|-]{1,128}\\.[1-9][0-9]{0,2}");

    private Ids() {}

    /** Whether a caller may give something this id. */
    public static boolean isValid(String id) {
        return CALLERS.matcher(id).matches();
    }

    /** Whether a path or a filter may name this id, which includes those that the ledger makes. */
    public static boolean isReference(String id) {
        return isValid(id) || LEDGERS.matcher(id).matches();
    }

    /** The grant that the refund at this sequence makes for credits whose own grant has expired. */
    public static String refundGrant(long sequence) {
        return REFUND_GRANT + sequence;
    }
}
