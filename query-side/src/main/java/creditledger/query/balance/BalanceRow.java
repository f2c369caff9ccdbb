package creditledger.query.balance;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.value.Balance;
import creditledger.api.value.NextExpiry;
import creditledger.query.table.Row;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** An account's totals after the latest entry that the tables hold. Each component of {@link Balance} is a column. */
@Entity
@Table(name = "account_balance")
public class BalanceRow implements Row {
    @Id
    private String account;

    private long sequence;

    @Embedded
    private Balance totals;

    private @Nullable Instant nextExpiryAt;
    private @Nullable Long nextExpiryAmount;

    @SuppressWarnings("UnusedVariable") // Only SQL reads it.
    private byte[] hash;

    protected BalanceRow() {}

    public BalanceRow(Entry latest) {
        account = latest.account();
        sequence = latest.sequence();
        totals = latest.balance();
        hash = HexFormat.of().parseHex(latest.hash());
        if (latest.nextExpiry() != null) {
            nextExpiryAt = latest.nextExpiry().at();
            nextExpiryAmount = latest.nextExpiry().amount();
        }
    }

    @Override
    public String account() {
        return account;
    }

    @Override
    public Object key() {
        return account;
    }

    public BalanceView view() {
        NextExpiry next = nextExpiryAt == null ? null : new NextExpiry(nextExpiryAt, requireNonNull(nextExpiryAmount));
        return new BalanceView(account, sequence, totals, next);
    }
}
