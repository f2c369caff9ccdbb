package creditledger.api.value;

/** The sizes that the ledger promises to handle, and past which it refuses. */
public final class Limits {
    /** The largest integer that every JSON parser reads exactly. */
    public static final long MAX_AMOUNT = (1L << 53) - 1;

    public static final int MAX_TTL_SECONDS = 604_800;
    public static final int BODY_BYTES = 64 * 1024;
    public static final int BATCH_BYTES = 4 * 1024 * 1024;
    public static final int BATCH_ITEMS = 1_000;
    public static final int IMPORT_BYTES = 32 * 1024 * 1024;
    public static final int IMPORT_ROWS = 100_000;
    public static final int OPEN_RESERVATIONS = 100_000;
    public static final int GRANTS_WITH_CREDIT = 10_000;
    public static final int ALLOWANCES = 100;
    public static final int PERIODS = 366;
    public static final int RESTRICTIONS = 100;
    public static final int SPENDING_LIMITS = 100;

    /** The values of a limit's label that get a count of their own in one window. */
    public static final int COUNTED_VALUES = 10_000;

    private Limits() {}
}
