package creditledger.reconciliation.audit;

import java.time.Duration;

/**
 * How much of each account's history an audit checks.
 *
 * @param incremental whether it goes on from checkpoints
 * @param historyEvery the period in which each account has a turn to be checked from its first entry all the same, or 0
 */
public record Depth(boolean incremental, Duration historyEvery) {
    public static final Depth FULL = new Depth(false, Duration.ZERO);
    public static final Depth INCREMENTAL = new Depth(true, Duration.ZERO);
}
