package creditledger.api.access;

import creditledger.api.value.Coded;

/** What a credential may do. {@link #ADMIN} implies all the others. */
public enum Scope implements Coded {
    READ,
    AUTHORIZE,
    SETTLE,
    GRANT,
    REFUND,
    TOKEN,
    /** Speaking for another cell. */
    LINK,
    ADMIN
}
