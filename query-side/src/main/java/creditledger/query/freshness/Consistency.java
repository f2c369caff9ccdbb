package creditledger.query.freshness;

import creditledger.api.value.Coded;

/** Whether a read waits for everything that was acknowledged before it began. */
public enum Consistency implements Coded {
    FRESH,
    EVENTUAL
}
