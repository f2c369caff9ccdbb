package creditledger.api.entry;

import creditledger.api.event.AccountEvent;
import creditledger.api.value.Balance;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Origin;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One line of an account's ledger: an event, who caused it, and the state it left.
 *
 * @param sequence counts from 1 per account, with no gaps
 * @param hash see {@link EntryHash}
 */
public record Entry(
        String account,
        long sequence,
        Instant recordedAt,
        Origin origin,
        AccountEvent event,
        Balance balance,
        @Nullable NextExpiry nextExpiry,
        String hash) {

    /** This entry with the hash that chains it to the one before. */
    public Entry chainedTo(String previousHash) {
        return SealedEntry.of(this, previousHash).entry();
    }

    Entry withHash(String newHash) {
        return new Entry(account, sequence, recordedAt, origin, event, balance, nextExpiry, newHash);
    }
}
