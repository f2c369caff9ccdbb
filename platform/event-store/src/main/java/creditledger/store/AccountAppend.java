package creditledger.store;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One account's part of an append, which is stored whole or not at all.
 *
 * @param head the hash of the entry that the account must still end with
 * @param wakeBy when the account must be woken at the latest; an earlier stored wake-up stays
 * @param woken whether the stored wake-up has been served, and so gives way to {@code wakeBy}
 * @param contended whether to queue for the next turn if another writer has got there first
 */
public record AccountAppend(
        String account,
        String head,
        List<NewEntry> entries,
        @Nullable Instant wakeBy,
        boolean woken,
        boolean contended) {}
