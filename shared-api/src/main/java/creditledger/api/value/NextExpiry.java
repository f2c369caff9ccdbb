package creditledger.api.value;

import java.time.Instant;

/** The soonest time at which free credits expire, and how many do. */
public record NextExpiry(Instant at, long amount) {}
