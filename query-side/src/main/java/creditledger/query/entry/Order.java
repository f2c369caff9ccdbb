package creditledger.query.entry;

import creditledger.api.value.Coded;

/** The direction of a list of entries. */
public enum Order implements Coded {
    ASC,
    DESC
}
