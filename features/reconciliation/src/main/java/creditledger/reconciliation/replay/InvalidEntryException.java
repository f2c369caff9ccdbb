package creditledger.reconciliation.replay;

/** An entry does not follow from those before it. The message completes the words "Entry n". */
final class InvalidEntryException extends RuntimeException {
    private static final long serialVersionUID = 1;

    InvalidEntryException(String message) {
        super(message, null, false, false);
    }

    static void check(boolean holds, String message) {
        if (!holds) {
            throw new InvalidEntryException(message);
        }
    }
}
