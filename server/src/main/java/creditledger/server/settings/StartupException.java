package creditledger.server.settings;

/** A reason not to start that the operator can mend. Its message is all that is shown, and holds no secret. */
public final class StartupException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StartupException(String message) {
        super(message);
    }
}
