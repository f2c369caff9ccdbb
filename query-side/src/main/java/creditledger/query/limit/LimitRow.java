package creditledger.query.limit;

import creditledger.api.event.AccountEvent.LimitChanged;
import creditledger.api.value.Coded;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.SpendingLimit;
import creditledger.query.table.Row;
import creditledger.query.table.Rows;
import jakarta.persistence.AttributeOverride;
import jakarta.persistence.Column;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** The latest spending limit under an id. */
@Entity
@Table(name = "spending_limit")
public class LimitRow implements Row {
    @EmbeddedId
    @AttributeOverride(name = "id", column = @Column(name = "limit_id"))
    private Key key;

    private long sequence;
    private long amount;
    private String every;
    private String timeZone;
    private @Nullable String appliesTo;
    private @Nullable String per;

    @SuppressWarnings("UnusedVariable") // Only SQL reads it.
    private boolean removed;

    protected LimitRow() {}

    public LimitRow(String account, LimitChanged change) {
        SpendingLimit terms = change.limit();
        key = new Key(account, terms.id());
        sequence = terms.sequence();
        amount = terms.amount();
        every = terms.every().code();
        timeZone = terms.timeZone();
        appliesTo = Rows.json(terms.where());
        per = terms.per();
        removed = change.removed();
    }

    SpendingLimit terms() {
        return new SpendingLimit(
                key.id(),
                sequence,
                amount,
                Coded.of(SpendingLimit.Window.class, every),
                timeZone,
                LabelFilter.of(Rows.filter(appliesTo)),
                per);
    }

    @Override
    public String account() {
        return key.account();
    }

    @Override
    public Object key() {
        return key;
    }
}
