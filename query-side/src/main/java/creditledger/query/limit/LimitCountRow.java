package creditledger.query.limit;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.value.LimitCount;
import creditledger.query.table.Row;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;

/** What one count of a limit has reached in one window. */
@Entity
@Table(name = "limit_count")
public class LimitCountRow implements Row {
    /** The value of the count that is no single value's. No label is empty. */
    static final String SHARED = "";

    @EmbeddedId
    private CountKey key;

    @SuppressWarnings("UnusedVariable") // Only SQL reads it.
    private String limitId;

    private long used;

    @Embeddable
    record CountKey(String account, long limitSequence, Instant resetsAt, String value) {}

    protected LimitCountRow() {}

    public LimitCountRow(String account, LimitCount count) {
        key = new CountKey(account, count.limitSequence(), count.resetsAt(), requireNonNullElse(count.value(), SHARED));
        limitId = count.limitId();
        used = count.used();
    }

    public Instant resetsAt() {
        return key.resetsAt();
    }

    long used() {
        return used;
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
