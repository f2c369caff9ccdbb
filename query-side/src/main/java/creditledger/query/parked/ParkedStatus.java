package creditledger.query.parked;

import creditledger.api.value.Coded;

/** A parked event that has been applied has no status, because it is no longer kept. */
enum ParkedStatus implements Coded {
    PARKED,
    DISMISSED
}
