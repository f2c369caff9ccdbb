package creditledger.notifications.webhook;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import creditledger.api.entry.ApiJson;
import creditledger.api.refusal.RefusedException;
import creditledger.store.FeedPosition;
import creditledger.store.background.Leases.Lease;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The accounts that have fallen behind an endpoint's place in the feed. Each has one row however far behind it is,
 * because its entries are in the event store.
 */
@Component
final class Backlog {
    private static final String SAVE = """
            insert into ledger.webhook_backlog as b
                (webhook_id, account, sequence, part, revision, attempts, last_error, next_attempt_at, failing_since)
            select ?, account, sequence, part, revision, attempts, error,
                now() + wait * interval '1 millisecond', case when attempts > 0 then now() end
            from jsonb_to_recordset(?::jsonb)
                n (account text, sequence bigint, part int, revision bigint, attempts int, error text, wait bigint)
            on conflict (webhook_id, account) do update
            set sequence = excluded.sequence, part = excluded.part, attempts = excluded.attempts,
                last_error = excluded.last_error, next_attempt_at = excluded.next_attempt_at,
                failing_since = case when excluded.attempts > 1 then b.failing_since else excluded.failing_since end
            where b.revision = excluded.revision""";

    private static final String TAKE_NEW_ALERTS = """
            with taken as (
                delete from ledger.webhook_new_alert
                where webhook_id = :webhook and account <> all (:busy)
                    and exists (select from ledger.lease where job = :webhook and term = :term)
                returning *)
            insert into ledger.webhook_backlog as b (webhook_id, account, sequence, part, revision)
            select distinct on (account) webhook_id, account, sequence, part, 0 from taken t
            where (select position from ledger.entries_after(t.account, t.sequence - 1, 1)) <= :position
            order by account, sequence, part
            on conflict (webhook_id, account) do update set sequence = excluded.sequence, part = excluded.part
            where (excluded.sequence, excluded.part) < (b.sequence, b.part)""";

    /** An account that is not in the backlog has been sent all that the subscription has passed. */
    private static final String PROGRESS = """
            select coalesce(b.attempts > 0, false) as failing,
                (select coalesce(max(sequence), 0) from ledger.event where account = :account) as last_sequence,
                coalesce(b.sequence, (
                    select sequence + 1 from ledger.event e where account = :account and e.position + 0 <= s.position
                    order by sequence desc limit 1), 1) as next_sequence
            from ledger.subscription s left join ledger.webhook_backlog b on b.webhook_id = s.id and b.account = :account
            where s.id = :webhook""";

    private final JdbcClient sql;

    /**
     * @param nextSequence the first entry that the endpoint has yet to accept, with its alerts
     * @param failing whether the delivery of that entry has failed
     */
    record DeliveryProgress(long nextSequence, long lastSequence, boolean failing) {}

    /** @param sequence the entry that failed, or whose alert did. The account's later ones wait for it */
    record FailedDelivery(
            String account,
            long sequence,
            int attempts,
            String lastError,
            Instant failingSince,
            Instant nextAttemptAt) {}

    private record Saved(
            @JsonUnwrapped DeliveryCursor cursor,
            @JsonProperty("wait") long waitMillis) {}

    Backlog(DataSource database) {
        this.sql = JdbcClient.create(database);
    }

    /**
     * Goes back for the alerts that setting a threshold has added to entries which the subscription has passed. A busy
     * account's alerts wait, because the delivery that is under way would save its progress over them.
     */
    void takeNewAlerts(Lease lease, Set<String> busy, FeedPosition place) {
        sql.sql(TAKE_NEW_ALERTS)
                .param("webhook", lease.job())
                .param("term", lease.term())
                .param("busy", busy.toArray(String[]::new))
                .param("position", place.position())
                .update();
    }

    /**
     * The cursors to be tried now, longest waiting first. An account that a redelivery has moved ahead of the
     * subscription waits for it. Otherwise it would count as caught up, and the feed would send what was skipped.
     */
    List<DeliveryCursor> due(
            String webhook, FeedPosition place, Set<String> exceptAccounts, boolean withRetries, int limit) {
        return sql.sql("""
                        select account, sequence, part, revision, attempts, last_error as error from ledger.webhook_backlog b
                        where webhook_id = ? and next_attempt_at <= now() and account <> all (?) and (? or attempts = 0)
                            and (revision = 0 or not exists (
                                select from ledger.entries_after(b.account, b.sequence - 2, 1) where position > ?))
                        order by next_attempt_at limit ?""")
                .param(webhook)
                .param(exceptAccounts.toArray(String[]::new))
                .params(withRetries, place.position(), limit)
                .query(DeliveryCursor.class)
                .list();
    }

    /** Those of the accounts that are behind. */
    Set<String> among(String webhook, Set<String> accounts) {
        if (accounts.isEmpty()) {
            return Set.of();
        }
        return sql.sql("select account from ledger.webhook_backlog where webhook_id = ? and account = any (?)")
                .param(webhook)
                .param(accounts.toArray(String[]::new))
                .query((row, number) -> row.getString(1))
                .set();
    }

    void save(String webhook, List<DeliveryCursor> cursors) {
        if (!cursors.isEmpty()) {
            String rows = ApiJson.MAPPER.writeValueAsString(cursors.stream()
                    .map(each -> new Saved(each, each.waitMillis()))
                    .toList());
            sql.sql(SAVE).params(webhook, rows).update();
        }
    }

    /** Hands accounts that have caught up back to the feed, but for those that a redelivery has moved meanwhile. */
    void remove(String webhook, List<DeliveryCursor> cursors) {
        if (!cursors.isEmpty()) {
            sql.sql("""
                            delete from ledger.webhook_backlog b
                            using jsonb_to_recordset(?::jsonb) n (account text, revision bigint)
                            where b.webhook_id = ? and b.account = n.account and b.revision = n.revision""")
                    .params(ApiJson.MAPPER.writeValueAsString(cursors), webhook)
                    .update();
        }
    }

    List<FailedDelivery> failures(String webhook, String afterAccount, int limit) {
        return sql.sql(
                        "select * from ledger.webhook_backlog where webhook_id = ? and account > ? and attempts > 0 order by account limit ?")
                .params(webhook, afterAccount, limit)
                .query(FailedDelivery.class)
                .list();
    }

    DeliveryProgress progress(String webhook, String account) {
        return sql.sql(PROGRESS)
                .param("webhook", webhook)
                .param("account", account)
                .query(DeliveryProgress.class)
                .optional()
                .orElseThrow(Webhooks::notFound);
    }

    /** No account means all of them. */
    int retryNow(String webhook, @Nullable String account) {
        return sql.sql("""
                        update ledger.webhook_backlog set next_attempt_at = now()
                        where webhook_id = ? and attempts > 0 and account = coalesce(?, account)""").param(webhook).param(account).update();
    }

    /** The sequence is that of an entry, or the next one if that skips a last entry whose delivery has failed. */
    int restartAt(String webhook, String account, long sequence) {
        DeliveryProgress progress = progress(webhook, account);
        long last = progress.lastSequence();
        if (sequence > last && !(sequence == last + 1 && progress.failing() && progress.nextSequence() == last)) {
            throw RefusedException.invalid("from_sequence", "is past the account's end: it has " + last + " entries");
        }
        return sql.sql("""
                        with skipped as (
                            delete from ledger.webhook_new_alert where webhook_id = :webhook and account = :account and sequence < :sequence)
                        insert into ledger.webhook_backlog as b (webhook_id, account, sequence, revision)
                        values (:webhook, :account, :sequence, 1)
                        on conflict (webhook_id, account) do update
                        set sequence = excluded.sequence, part = 0, revision = b.revision + 1, attempts = 0,
                            next_attempt_at = now(), failing_since = null, last_error = null""")
                .params(Map.of("webhook", webhook, "account", account, "sequence", sequence))
                .update();
    }
}
