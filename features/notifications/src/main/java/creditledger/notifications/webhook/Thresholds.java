package creditledger.notifications.webhook;

import creditledger.api.entry.ApiJson;
import creditledger.api.entry.Entry;
import creditledger.api.value.Balance;
import creditledger.api.value.Coded;
import creditledger.notifications.webhook.Threshold.Alert;
import creditledger.notifications.webhook.Threshold.Basis;
import creditledger.store.EntryReader;
import creditledger.store.FeedItem;
import creditledger.store.Probe;
import creditledger.store.StoredEntry;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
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

/** Each account's low-balance threshold, those it had before, and the alerts that setting them raised. */
@Component
final class Thresholds {
    /** The webhooks that take an alert's type. The lock keeps each from being deleted before its alert is queued. */
    private static final String SUBSCRIBERS =
            "select id from ledger.webhook where types is null or :type = any (types) for key share";

    /** Two requests at once pick the same part, so only one of them raises the alert. */
    private static final String SET = """
            with saved as (
                insert into ledger.threshold values (:account, :sequence, :amount::bigint, :basis)
                on conflict (account, after_sequence) do update set threshold = excluded.threshold, basis = excluded.basis),
            alert as (
                insert into ledger.threshold_alert (account, sequence, part, threshold)
                select :account, :sequence, :part, :amount::bigint where :raise
                on conflict do nothing returning account, sequence, part)
            insert into ledger.webhook_new_alert
            select w.id, alert.* from alert, (%s) w""".formatted(SUBSCRIBERS);

    /** An alert that is still new to the webhook is left out, because it is about to be sent from the backlog. */
    private static final String HISTORY = """
            select t.* from jsonb_to_recordset(?::jsonb) s (account text, first bigint, last bigint), lateral (
                (select account, after_sequence, threshold, basis, null::int as part, null::timestamptz as raised_at
                 from ledger.threshold
                 where account = s.account and after_sequence < s.first order by after_sequence desc limit 1)
                union all
                (select account, after_sequence, threshold, basis, null, null from ledger.threshold
                 where account = s.account and after_sequence >= s.first and after_sequence < s.last offset 0)
                union all
                (select account, sequence, threshold, 'net', part, raised_at from ledger.threshold_alert a
                 where account = s.account and sequence between s.first and s.last and not exists (
                     select from ledger.webhook_new_alert n
                     where (n.webhook_id, n.account, n.sequence, n.part) = (?, a.account, a.sequence, a.part))
                 offset 0)) t
            order by part""";

    private final JdbcClient sql;
    private final EntryReader reader;

    /** Some of an account's entries, by their first and last sequence. */
    record Span(String account, long first, long last) {
        static Span of(List<FeedItem> entries) {
            StoredEntry first = entries.get(0).stored();
            return new Span(
                    first.account(),
                    first.sequence(),
                    entries.get(entries.size() - 1).stored().sequence());
        }
    }

    /** A low-balance alert that was raised by setting a threshold, while the entry with this sequence was the last. */
    record AlertOnSet(long sequence, int part, Threshold threshold, Instant raisedAt) {}

    /** The thresholds of some accounts, by the sequence after which each came into force. */
    record History(
            Map<String, NavigableMap<Long, Optional<Threshold>>> byAccount, Map<String, List<AlertOnSet>> alerts) {
        @Nullable
        Threshold at(String account, long sequence) {
            var latest = byAccount
                    .getOrDefault(account, Collections.emptyNavigableMap())
                    .lowerEntry(sequence);
            return latest == null ? null : latest.getValue().orElse(null);
        }

        List<AlertOnSet> alertsAfter(String account, long sequence) {
            return alerts.getOrDefault(account, List.of()).stream()
                    .filter(alert -> alert.sequence() == sequence)
                    .toList();
        }

        private void add(ResultSet row) throws SQLException {
            String account = row.getString("account");
            long sequence = row.getLong("after_sequence");
            Optional<Threshold> threshold = read(row);
            Integer part = row.getObject("part", Integer.class);
            if (part == null) {
                byAccount.computeIfAbsent(account, none -> new TreeMap<>()).put(sequence, threshold);
            } else {
                Instant raisedAt = row.getTimestamp("raised_at").toInstant();
                alerts.computeIfAbsent(account, none -> new ArrayList<>())
                        .add(new AlertOnSet(sequence, part, threshold.orElseThrow(), raisedAt));
            }
        }
    }

    Thresholds(DataSource database, EntryReader reader) {
        this.sql = JdbcClient.create(database);
        this.reader = reader;
    }

    /** It holds from the account's next entry on. Null is none. */
    void set(String account, @Nullable Threshold threshold) {
        Optional<Entry> last = reader.find(Probe.head(account)).map(StoredEntry::entry);
        long sequence = last.map(Entry::sequence).orElse(0L);
        Balance balance = last.map(Entry::balance).orElse(Balance.ZERO);
        // The part is chosen first, so a request that does not see another's threshold does not see its alert either.
        int part = nextPart(account, sequence);
        boolean raise = threshold != null
                && threshold.alertsWhenSet(balance)
                && current(account).filter(earlier -> earlier.isLow(balance)).isEmpty();
        sql.sql(SET)
                .params(Map.of(
                        "account", account, "sequence", sequence, "part", part, "raise", raise, "type", Alert.LOW.type))
                .param("amount", threshold == null ? null : threshold.amount())
                .param("basis", (threshold == null ? Basis.NET : threshold.basis()).code())
                .update();
        if (threshold != null) {
            alertIfCrossedMeanwhile(account, threshold, sequence, balance);
        }
    }

    /**
     * Entries that came while the threshold was being saved may have been sent without it. If they crossed it, webhooks
     * go back over them. What is sent twice keeps its id.
     */
    private void alertIfCrossedMeanwhile(String account, Threshold threshold, long sequence, Balance before) {
        Balance now = reader.find(Probe.head(account))
                .map(head -> head.entry().balance())
                .orElse(before);
        if (threshold.isLow(now) != threshold.isLow(before)) {
            sql.sql("""
                    insert into ledger.webhook_new_alert
                    select id, :account, :sequence, :part from (%s) w
                    on conflict do nothing""".formatted(SUBSCRIBERS))
                    .params(Map.of("account", account, "sequence", sequence + 1, "part", Alert.LOW.part))
                    .param("type", (threshold.isLow(now) ? Alert.LOW : Alert.RECOVERED).type)
                    .update();
        }
    }

    private int nextPart(String account, long sequence) {
        return sql.sql(
                        "select coalesce(max(part), ?) + 1 from ledger.threshold_alert where account = ? and sequence = ?")
                .params(Alert.RECOVERED.part, account, sequence)
                .query(Integer.class)
                .single();
    }

    Optional<Threshold> current(String account) {
        return sql.sql("select * from ledger.threshold where account = ? order by after_sequence desc limit 1")
                .param(account)
                .query(rows -> rows.next() ? read(rows) : Optional.<Threshold>empty());
    }

    /** Only what is in force at some entry of a span, however many thresholds its account has had. */
    History over(String webhook, List<Span> spans) {
        History history = new History(new HashMap<>(), new HashMap<>());
        if (!spans.isEmpty()) {
            sql.sql(HISTORY)
                    .params(ApiJson.MAPPER.writeValueAsString(spans), webhook)
                    .query(history::add);
        }
        return history;
    }

    /** Empty for the row that a deletion leaves. */
    private static Optional<Threshold> read(ResultSet row) throws SQLException {
        Basis basis = Coded.of(Basis.class, row.getString("basis"));
        return Optional.ofNullable(row.getObject("threshold", Long.class)).map(amount -> new Threshold(amount, basis));
    }
}
