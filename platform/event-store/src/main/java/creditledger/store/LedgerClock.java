package creditledger.store;

import java.time.InstantSource;

/** The time by which the ledger decides. It is the {@link DatabaseClock}'s, except in the sandbox. */
public interface LedgerClock extends InstantSource {}
