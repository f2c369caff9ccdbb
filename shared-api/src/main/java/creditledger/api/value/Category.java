package creditledger.api.value;

/** Whether a grant was bought or given. */
public enum Category implements Coded {
    PAID,
    PROMOTIONAL
}
