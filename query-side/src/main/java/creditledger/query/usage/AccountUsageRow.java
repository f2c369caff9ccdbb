package creditledger.query.usage;

import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.value.Balance;
import creditledger.query.table.Rollup;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.util.ObjectUtils;

/**
 * One figure of an account in one UTC day, for all its entries or for those with one label. Every zone's hours begin
 * at a quarter hour of UTC, so the row also has the total before each quarter that added to it.
 */
@Entity
@Table(name = "account_usage")
@Rollup.AddedBy("""
        total = stored.total + excluded.total,
        quarters = case when excluded.quarters <@ stored.quarters then stored.quarters else stored.quarters || array(
          select q from unnest(excluded.quarters) q where q <> all (stored.quarters)) end,
        earlier = case when excluded.quarters <@ stored.quarters then stored.earlier else stored.earlier || array(
          select stored.total + e from unnest(excluded.quarters, excluded.earlier) n (q, e) where q <> all (stored.quarters)) end""")
public class AccountUsageRow implements Rollup<AccountUsageRow> {
    static final int QUARTER_SECONDS = 900;

    /** The label and the value are empty in a row for all entries. */
    @Embeddable
    record Key(String account, String label, Instant day, String value, String figure) {}

    @EmbeddedId
    private Key key;

    private long total;
    private Short[] quarters;
    private Long[] earlier;

    protected AccountUsageRow() {}

    private AccountUsageRow(Entry entry, String label, String value, String figure, long amount) {
        Instant day = entry.recordedAt().truncatedTo(ChronoUnit.DAYS);
        key = new Key(entry.account(), label, day, value, figure);
        total = amount;
        quarters = new Short[] {(short) (day.until(entry.recordedAt(), ChronoUnit.SECONDS) / QUARTER_SECONDS)};
        earlier = new Long[] {0L};
    }

    /** What an entry adds. The figures are those by which the balance moves, so a hold adds nothing. */
    public static List<AccountUsageRow> of(Entry entry) {
        Balance moved = Balance.ZERO.after(entry.event().postings());
        List<AccountUsageRow> rows = new ArrayList<>();
        addRows(rows, entry, "captured", moved.captured(), entry.event().labels());
        addRows(rows, entry, "refunded", moved.refunded(), entry.event().labels());
        addRows(rows, entry, "granted", moved.granted(), Map.of());
        addRows(rows, entry, "declines", entry.event().type() == EntryType.DECLINED ? 1 : 0, Map.of());
        return rows;
    }

    private static void addRows(
            List<AccountUsageRow> rows, Entry entry, String figure, long amount, Map<String, String> labels) {
        if (amount != 0) {
            rows.add(new AccountUsageRow(entry, "", "", figure, amount));
            labels.forEach((label, value) -> rows.add(new AccountUsageRow(entry, label, value, figure, amount)));
        }
    }

    /** Time never goes back within an account, so a new quarter belongs at the end. */
    @Override
    public AccountUsageRow add(AccountUsageRow later) {
        for (int i = 0; i < later.quarters.length; i++) {
            if (later.quarters[i] > quarters[quarters.length - 1]) {
                quarters = ObjectUtils.addObjectToArray(quarters, later.quarters[i]);
                earlier = ObjectUtils.addObjectToArray(earlier, total + later.earlier[i]);
            }
        }
        total += later.total;
        return this;
    }

    @Override
    public void forEachAmount(AmountConsumer consumer) {
        for (int i = 0; i < Math.min(quarters.length, earlier.length); i++) {
            consumer.accept(quarters[i], (i + 1 < earlier.length ? earlier[i + 1] : total) - earlier[i]);
        }
        consumer.accept(-1, total);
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
