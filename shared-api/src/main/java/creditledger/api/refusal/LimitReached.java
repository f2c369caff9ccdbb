package creditledger.api.refusal;

import java.time.Instant;

/** The spending limit that leaves a draw the least, how much that is, and when its count starts again. */
public record LimitReached(String limitId, long remaining, Instant resetsAt) {}
