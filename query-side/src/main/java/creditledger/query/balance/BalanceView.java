package creditledger.query.balance;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import creditledger.api.entry.Entry;
import creditledger.api.value.Balance;
import creditledger.api.value.NextExpiry;
import org.jspecify.annotations.Nullable;

/**
 * An account's totals as callers see them.
 *
 * @param sequence the entry that left these totals, or 0 before the first
 */
public record BalanceView(
        String account,
        long sequence,
        @JsonUnwrapped Balance totals,
        @Nullable NextExpiry nextExpiry) {
    public static BalanceView empty(String account) {
        return new BalanceView(account, 0, Balance.ZERO, null);
    }

    public static BalanceView after(Entry entry) {
        return new BalanceView(entry.account(), entry.sequence(), entry.balance(), entry.nextExpiry());
    }
}
