package creditledger.api.value;

/** What a worker reported of an operation. */
public enum Outcome implements Coded {
    STARTED,
    COMPLETED,
    FAILED
}
