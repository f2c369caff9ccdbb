package creditledger.api.entry;

import creditledger.api.event.AccountEvent;
import creditledger.api.value.Balance;
import creditledger.api.value.LimitCount;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Origin;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of an account's ledger: an event, who caused it, and the state it left.
 *
 * @param sequence counts from 1 per account, with no gaps
 * @param counts those of the spending limits that count the entry's operation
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
        List<LimitCount> counts,
        String hash) {

    /** An entry that no spending limit counts. */
    public Entry(
            String account,
            long sequence,
            Instant recordedAt,
            Origin origin,
            AccountEvent event,
            Balance balance,
            @Nullable NextExpiry nextExpiry,
            String hash) {
        this(account, sequence, recordedAt, origin, event, balance, nextExpiry, List.of(), hash);
    }

    /** This entry with the hash that chains it to the one before. */
    public Entry chainedTo(String previousHash) {
        return SealedEntry.of(this, previousHash).entry();
    }

    Entry withHash(String newHash) {
        return new Entry(account, sequence, recordedAt, origin, event, balance, nextExpiry, counts, newHash);
    }
}
