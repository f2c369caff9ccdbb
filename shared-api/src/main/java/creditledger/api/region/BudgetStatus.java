package creditledger.api.region;

import creditledger.api.value.Coded;

/** How far a budget has come. A region's copy is only ever open or closed. */
public enum BudgetStatus implements Coded {
    OPEN,
    /** The home has asked for the credits back, and the region may still have some. */
    CLOSING,
    CLOSED,
    /** The home took the credits back without the region's word. */
    FORCED
}
