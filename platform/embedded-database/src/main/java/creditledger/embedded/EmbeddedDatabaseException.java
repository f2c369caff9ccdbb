package creditledger.embedded;

/** Says in one line, fit to show an operator, why the embedded database cannot run. */
public final class EmbeddedDatabaseException extends RuntimeException {
    private static final long serialVersionUID = 1;

    EmbeddedDatabaseException(String message) {
        super(message);
    }

    EmbeddedDatabaseException(String message, Exception cause) {
        super(message + ": " + cause, cause);
    }
}
