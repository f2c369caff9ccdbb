package creditledger.query.table;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Balance;
import creditledger.api.value.NextExpiry;
import creditledger.query.view.BalanceView;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.HexFormat;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** An account's totals after the latest entry that the tables hold. */
@Entity
@Immutable
@Table(schema = "projection", name = "account_balance")
public class BalanceRow {
    @Id
    private String account;

    private long sequence;
    private long available;
    private long reserved;
    private long granted;
    private long captured;
    private long released;
    private long refunded;
    private long expired;
    private long revoked;
    private long budgeted;
    private long debt;
    private long received;
    private long returned;
    private @Nullable Instant nextExpiryAt;
    private @Nullable Long nextExpiryAmount;
    private byte[] hash;

    protected BalanceRow() {}

    public String account() {
        return account;
    }

    public long sequence() {
        return sequence;
    }

    public String hash() {
        return HexFormat.of().formatHex(hash);
    }

    public BalanceView view() {
        return BalanceView.of(
                account,
                sequence,
                Balance.of(
                        available, reserved, granted, captured, released, refunded, expired, revoked, budgeted, debt,
                        received, returned),
                nextExpiryAt == null ? null : new NextExpiry(nextExpiryAt, requireNonNull(nextExpiryAmount)));
    }
}
