package creditledger.store;

import java.util.Set;

/**
 * What an append did.
 *
 * @param skipped the accounts that another writer had moved or has the turn for, or all if the decisions were too old
 * @param feedBefore the hash of the feed's last entry when the append got its lock
 * @param feedAfter the same when it committed
 */
public record Appended(Set<String> skipped, String feedBefore, String feedAfter) {}
