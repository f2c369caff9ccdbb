package creditledger.query.limit;

import creditledger.api.access.Caller;
import creditledger.api.value.Limits;
import creditledger.api.value.SpendingLimit;
import creditledger.query.limit.LimitCountRow.CountKey;
import creditledger.query.table.Row;
import creditledger.query.table.Rows;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;
import org.springframework.stereotype.Component;

/** Finds an account's limits, each with the count that an operation with some labels would add to. */
@Component
final class SpendingLimits {
    private final LimitRows limits;
    private final CountRows counts;

    interface LimitRows extends Repository<LimitRow, Row.Key> {
        @NativeQuery("""
                select * from spending_limit
                where account || ' ' = :account || ' ' and not removed and limit_id > :after
                  and may_see(cast(:reader as jsonb), applies_to)
                order by limit_id""")
        List<LimitRow> after(String account, String after, String reader);
    }

    interface CountRows extends Repository<LimitCountRow, CountKey> {
        Optional<LimitCountRow> findById(CountKey key);

        /** One count of the latest window that has any, unless that window is over. */
        @NativeQuery("""
                select * from limit_count where account = :account and limit_sequence = :limitSequence and resets_at > :now
                order by resets_at desc limit 1""")
        Optional<LimitCountRow> anyCurrent(String account, long limitSequence, Instant now);

        @NativeQuery("""
                select count(*) from limit_count
                where account = :account and limit_sequence = :limitSequence and resets_at = :resetsAt and value > ''""")
        long countedValues(String account, long limitSequence, Instant resetsAt);
    }

    SpendingLimits(LimitRows limits, CountRows counts) {
        this.limits = limits;
        this.counts = counts;
    }

    /** In the order of their ids. The labels pick the counts, and the reader's own are among them. */
    List<LimitView> list(
            String account, Map<String, String> labels, Caller reader, String after, int rows, Instant now) {
        Map<String, String> own = reader.readLabels();
        return limits.after(account, after, Rows.labelsOf(reader)).stream()
                .map(LimitRow::terms)
                .filter(limit -> own.isEmpty() || mayRead(limit, valueIn(labels, limit), own))
                .limit(rows)
                .map(limit -> view(account, limit, valueIn(labels, limit), now))
                .toList();
    }

    /** A reader with labels gets a count that its own operations add to, or one that is kept for one of its labels. */
    private static boolean mayRead(SpendingLimit limit, @Nullable String value, Map<String, String> own) {
        Map<String, List<String>> where =
                limit.where() == null ? Map.of() : limit.where().values();
        if (value != null && !own.containsKey(limit.per())) {
            // The reader chose this count, so all that it counts must be the reader's.
            return own.entrySet().stream()
                    .allMatch(label -> List.of(label.getValue()).equals(where.get(label.getKey())));
        }
        return limit.covers(own) || value != null || own.keySet().stream().anyMatch(where::containsKey);
    }

    private static @Nullable String valueIn(Map<String, String> labels, SpendingLimit limit) {
        return limit.per() == null ? null : labels.get(limit.per());
    }

    private LimitView view(String account, SpendingLimit limit, @Nullable String value, Instant now) {
        Instant resetsAt = counts.anyCurrent(account, limit.sequence(), now)
                .map(LimitCountRow::resetsAt)
                .orElseGet(() -> limit.resetAfter(now));
        boolean shared = value == null
                || (used(account, limit, resetsAt, value).isEmpty()
                        && counts.countedValues(account, limit.sequence(), resetsAt) >= Limits.COUNTED_VALUES);
        long used = used(account, limit, resetsAt, value == null || shared ? LimitCountRow.SHARED : value)
                .orElse(0L);
        return new LimitView(
                account,
                limit.id(),
                limit.sequence(),
                limit.amount(),
                limit.every(),
                limit.timeZone(),
                limit.where() == null ? null : limit.where().values(),
                limit.per(),
                shared ? null : value,
                used,
                Math.max(0, limit.amount() - used),
                resetsAt);
    }

    private Optional<Long> used(String account, SpendingLimit limit, Instant resetsAt, String value) {
        return counts.findById(new CountKey(account, limit.sequence(), resetsAt, value))
                .map(LimitCountRow::used);
    }
}
