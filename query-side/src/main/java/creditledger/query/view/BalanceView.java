package creditledger.query.view;

import com.fasterxml.jackson.annotation.JsonInclude;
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
        long available,
        long reserved,
        long granted,
        long captured,
        long released,
        long refunded,
        long expired,
        long revoked,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) long budgeted,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) long debt,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) long received,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) long returned,
        @Nullable NextExpiry nextExpiry) {

    public static BalanceView empty(String account) {
        return of(account, 0, Balance.ZERO, null);
    }

    public static BalanceView after(Entry entry) {
        return of(entry.account(), entry.sequence(), entry.balance(), entry.nextExpiry());
    }

    public static BalanceView of(String account, long sequence, Balance totals, @Nullable NextExpiry nextExpiry) {
        return new BalanceView(
                account,
                sequence,
                totals.available(),
                totals.reserved(),
                totals.granted(),
                totals.captured(),
                totals.released(),
                totals.refunded(),
                totals.expired(),
                totals.revoked(),
                totals.budgeted(),
                totals.debt(),
                totals.received(),
                totals.returned(),
                nextExpiry);
    }
}
