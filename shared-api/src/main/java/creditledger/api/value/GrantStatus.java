package creditledger.api.value;

/** Whether a grant is yet to start or serves, or what ended it. */
public enum GrantStatus implements Coded {
    SCHEDULED,
    ACTIVE,
    EXPIRED,
    REVOKED
}
