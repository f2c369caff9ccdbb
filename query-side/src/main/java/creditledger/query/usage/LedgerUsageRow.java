package creditledger.query.usage;

import static creditledger.query.usage.AccountUsageRow.QUARTER_SECONDS;

import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.value.Balance;
import creditledger.query.table.Rollup;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * The figures of all accounts together: of all entries in a quarter hour or in five seconds, or of those with one label
 * in a quarter hour. A sum over accounts can pass what a {@code long} holds.
 */
@Entity
@Table(name = "ledger_usage")
@Rollup.AddedBy("""
        entries = stored.entries + excluded.entries, declines = stored.declines + excluded.declines,
        granted = stored.granted + excluded.granted, captured = stored.captured + excluded.captured,
        refunded = stored.refunded + excluded.refunded""")
public class LedgerUsageRow implements Rollup<LedgerUsageRow> {
    static final int FINE_SECONDS = 5;

    /** Once a {@link Series} has this many rows it is full: nothing more is added to it, and nothing reads it. */
    public static final int MOST_VALUES = 100;

    /** The label and the value are empty in a row for all entries. */
    @Embeddable
    record Key(String label, int seconds, Instant start, String value) {}

    /** The rows of one label's values for one stretch of time. */
    record Series(String label, Instant start) {}

    @EmbeddedId
    private Key key;

    private long entries;
    private long declines;
    private BigInteger granted;
    private BigInteger captured;
    private BigInteger refunded;

    protected LedgerUsageRow() {}

    private LedgerUsageRow(Entry entry, Balance moved, int seconds, String label, String value) {
        key = new Key(label, seconds, Span.floor(entry.recordedAt(), seconds), value);
        entries = 1;
        declines = entry.event().type() == EntryType.DECLINED ? 1 : 0;
        granted = BigInteger.valueOf(moved.granted());
        captured = BigInteger.valueOf(moved.captured());
        refunded = BigInteger.valueOf(moved.refunded());
    }

    /** What an entry adds. Its labels count only if it captures or refunds. */
    static List<LedgerUsageRow> of(Entry entry) {
        Balance moved = Balance.ZERO.after(entry.event().postings());
        List<LedgerUsageRow> rows = new ArrayList<>();
        rows.add(new LedgerUsageRow(entry, moved, FINE_SECONDS, "", ""));
        rows.add(new LedgerUsageRow(entry, moved, QUARTER_SECONDS, "", ""));
        if (moved.captured() != 0 || moved.refunded() != 0) {
            entry.event()
                    .labels()
                    .forEach((label, value) ->
                            rows.add(new LedgerUsageRow(entry, moved, QUARTER_SECONDS, label, value)));
        }
        return rows;
    }

    Series series() {
        return new Series(key.label(), key.start());
    }

    @Override
    public LedgerUsageRow add(LedgerUsageRow later) {
        entries += later.entries;
        declines += later.declines;
        granted = granted.add(later.granted);
        captured = captured.add(later.captured);
        refunded = refunded.add(later.refunded);
        return this;
    }

    @Override
    public void forEachAmount(AmountConsumer consumer) {
        consumer.accept(0, entries);
        consumer.accept(1, declines);
        consumer.accept(2, granted.longValue());
        consumer.accept(3, captured.longValue());
        consumer.accept(4, refunded.longValue());
    }

    @Override
    public String account() {
        return ALL_ACCOUNTS;
    }

    @Override
    public Object key() {
        return key;
    }
}
