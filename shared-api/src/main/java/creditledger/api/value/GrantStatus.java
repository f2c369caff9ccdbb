package creditledger.api.value;

/** Whether a grant still serves, or what ended it. */
public enum GrantStatus implements Coded {
    ACTIVE,
    EXPIRED,
    REVOKED
}
