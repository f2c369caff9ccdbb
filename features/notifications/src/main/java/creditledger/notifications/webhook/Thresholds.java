package creditledger.notifications.webhook;

import creditledger.api.entry.ApiJson;
import creditledger.store.StoredEntry;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Each account's low-balance threshold, and those it had before. */
@Component
final class Thresholds {
    private static final String IN_FORCE = """
            select t.* from jsonb_to_recordset(?::jsonb) s (account text, first bigint, last bigint), lateral (
                (select account, after_sequence, threshold from ledger.threshold
                 where account = s.account and after_sequence < s.first order by after_sequence desc limit 1)
                union all
                (select account, after_sequence, threshold from ledger.threshold
                 where account = s.account and after_sequence >= s.first and after_sequence < s.last offset 0)) t""";

    private final JdbcClient sql;

    /** Some of an account's entries, by their first and last sequence. */
    record Span(String account, long first, long last) {
        static Span of(List<StoredEntry> entries) {
            StoredEntry first = entries.get(0);
            return new Span(
                    first.account(),
                    first.sequence(),
                    entries.get(entries.size() - 1).sequence());
        }
    }

    /** The thresholds of some accounts, by the sequence after which each came into force. */
    record History(Map<String, NavigableMap<Long, Optional<Long>>> byAccount) {
        @Nullable
        Long at(String account, long sequence) {
            var latest = byAccount
                    .getOrDefault(account, Collections.emptyNavigableMap())
                    .lowerEntry(sequence);
            return latest == null ? null : latest.getValue().orElse(null);
        }
    }

    Thresholds(DataSource database) {
        this.sql = JdbcClient.create(database);
    }

    /** It holds from the account's next entry on. Null is none. */
    void set(String account, @Nullable Long threshold) {
        sql.sql("""
                        insert into ledger.threshold
                        select :account, coalesce(max(sequence), 0), :threshold::bigint from ledger.event where account = :account
                        on conflict (account, after_sequence) do update set threshold = excluded.threshold""").param("account", account).param("threshold", threshold).update();
    }

    @Nullable
    Long current(String account) {
        return over(List.of(new Span(account, Long.MAX_VALUE, Long.MAX_VALUE))).at(account, Long.MAX_VALUE);
    }

    /** Only what is in force at some entry of a span, however many thresholds its account has had. */
    History over(List<Span> spans) {
        History history = new History(new HashMap<>());
        if (!spans.isEmpty()) {
            sql.sql(IN_FORCE).param(ApiJson.MAPPER.writeValueAsString(spans)).query(row -> {
                history.byAccount()
                        .computeIfAbsent(row.getString(1), account -> new TreeMap<>())
                        .put(row.getLong(2), Optional.ofNullable(row.getObject(3, Long.class)));
            });
        }
        return history;
    }
}
