package creditledger.query.table;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Category;
import creditledger.api.value.Coded;
import creditledger.api.value.Grant;
import creditledger.api.value.Price;
import creditledger.query.view.GrantView;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A grant's terms and what is left of it. */
@Entity
@Immutable
@Table(schema = "projection", name = "credit_grant")
public class GrantRow {
    @Embeddable
    public record Key(String account, String grantId) {}

    @EmbeddedId
    private Key key;

    private long sequence;
    private long amount;
    private long remaining;
    private long held;
    private int priority;
    private String category;
    private boolean revoked;
    private @Nullable Long priceAmount;
    private @Nullable String priceCurrency;
    private @Nullable String reason;
    private Instant createdAt;
    private @Nullable Instant expiresAt;

    protected GrantRow() {}

    /** A grant with nothing free gets no entry at its deadline, so only the time tells its status. */
    public GrantView viewAt(Instant time) {
        Price price = priceAmount == null ? null : new Price(priceAmount, requireNonNull(priceCurrency));
        Grant terms = new Grant(
                key.grantId(),
                sequence,
                amount,
                priority,
                Coded.of(Category.class, category),
                revoked,
                expiresAt,
                price);
        return new GrantView(
                key.account(),
                terms.id(),
                sequence,
                terms.statusAt(time),
                amount,
                remaining,
                held,
                priority,
                terms.category(),
                price,
                reason,
                createdAt,
                expiresAt);
    }
}
