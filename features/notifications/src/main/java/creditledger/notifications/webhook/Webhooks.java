package creditledger.notifications.webhook;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import creditledger.notifications.feed.Subscriptions;
import creditledger.notifications.webhook.WebhookSecrets.WebhookSecret;
import creditledger.query.table.Rows;
import creditledger.store.Feed;
import java.net.URI;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The registered webhooks. */
@Component
final class Webhooks {
    private static final int MOST = 100;

    private final JdbcClient sql;
    private final TransactionTemplate transactions;
    private final Feed feed;
    private final Subscriptions subscriptions;
    private final WebhookSecrets secrets;

    enum WebhookState implements Coded {
        ACTIVE,
        THROTTLED,
        PAUSED
    }

    /**
     * @param pausedAt when the endpoint answered 410, unless it has been resumed
     * @param throttledUntil the end of a wait that the endpoint has asked for
     * @param failingAccounts how many accounts wait for a delivery that has failed
     */
    record WebhookView(
            String id,
            String url,
            @Nullable List<String> types,
            WebhookState state,
            @Nullable Instant pausedAt,
            @Nullable Instant throttledUntil,
            Instant createdAt,
            String createdBy,
            long failingAccounts) {}

    Webhooks(DataSource database, Feed feed, Subscriptions subscriptions, WebhookSecrets secrets) {
        this.sql = JdbcClient.create(database);
        this.transactions = new TransactionTemplate(new DataSourceTransactionManager(database));
        this.feed = feed;
        this.subscriptions = subscriptions;
        this.secrets = secrets;
    }

    WebhookSecret create(String url, @Nullable List<String> types, String actor) {
        if (ids().size() >= MOST) {
            throw RefusedException.invalid("url", "cannot be added: there may be at most " + MOST + " webhooks");
        }
        String id = "wh_" + UUID.randomUUID().toString().replace("-", "");
        return transactions.execute(transaction -> {
            subscriptions.add(id, feed.end());
            sql.sql("insert into ledger.webhook (id, url, created_by, types) values (?, ?, ?, ?::text[])")
                    .params(id, url, actor)
                    .param(types == null ? null : types.stream().distinct().toArray(String[]::new))
                    .update();
            return secrets.add(id);
        });
    }

    WebhookSecret rotate(String id, int graceSeconds) {
        return transactions.execute(transaction -> {
            // The row's lock makes rotations take turns, so that only one secret is ever current.
            requireFound(sql.sql("update ledger.webhook set url = url where id = ?")
                    .param(id)
                    .update());
            secrets.retire(id, graceSeconds);
            return secrets.add(id);
        });
    }

    /** Returns whether the webhook still exists. */
    boolean backOff(String id, boolean pause, Instant until) {
        return sql.sql("""
                        update ledger.webhook
                        set paused_at = coalesce(paused_at, case when ? then now() end),
                            throttled_until = greatest(throttled_until, ?)
                        where id = ?""").params(pause, until.atOffset(ZoneOffset.UTC), id).update() > 0;
    }

    void resume(String id) {
        requireFound(sql.sql("update ledger.webhook set paused_at = null, throttled_until = null where id = ?")
                .param(id)
                .update());
    }

    void delete(String id) {
        requireFound(sql.sql("""
                        with webhook as (select id from ledger.webhook where id = ?),
                            lease as (delete from ledger.lease where job in (table webhook))
                        delete from ledger.subscription where id in (table webhook)""").param(id).update());
    }

    List<String> ids() {
        return sql.sql("select id from ledger.webhook")
                .query((row, number) -> row.getString(1))
                .list();
    }

    WebhookView get(String id) {
        List<WebhookView> found = views("id = ?", id, 1);
        requireFound(found.size());
        return found.get(0);
    }

    List<WebhookView> list(String afterId, int limit) {
        return views("id > ?", afterId, limit);
    }

    private List<WebhookView> views(String condition, String id, int limit) {
        return sql.sql("""
                        select id, url, types, created_at, created_by, paused_at,
                            case when throttled_until > now() then throttled_until end as throttled_until,
                            case when paused_at is not null then 'PAUSED'
                                when throttled_until > now() then 'THROTTLED' else 'ACTIVE' end as state,
                            (select count(*) from ledger.webhook_backlog where webhook_id = id and attempts > 0) failing
                        from ledger.webhook where %s order by id limit ?""".formatted(condition))
                .params(id, limit)
                .query((row, number) -> new WebhookView(
                        row.getString("id"),
                        row.getString("url"),
                        texts(row, "types"),
                        WebhookState.valueOf(row.getString("state")),
                        Rows.time(row, "paused_at"),
                        Rows.time(row, "throttled_until"),
                        row.getTimestamp("created_at").toInstant(),
                        row.getString("created_by"),
                        row.getLong("failing")))
                .list();
    }

    /** Empty while the webhook is paused or throttled. */
    Optional<Endpoint> activeEndpoint(String id) {
        List<String> signing = secrets.signing(id);
        return sql.sql("""
                        select url, types from ledger.webhook
                        where id = ? and paused_at is null and (throttled_until > now()) is not true""")
                .param(id)
                .query((row, number) -> new Endpoint(
                        id,
                        URI.create(row.getString("url")),
                        Set.copyOf(Objects.<Collection<String>>requireNonNullElse(texts(row, "types"), Message.TYPES)),
                        signing))
                .optional();
    }

    private static @Nullable List<String> texts(ResultSet row, String column) throws SQLException {
        var array = row.getArray(column);
        return array == null ? null : List.of((String[]) array.getArray());
    }

    private static void requireFound(int rows) {
        if (rows == 0) {
            throw notFound();
        }
    }

    static RefusedException notFound() {
        return new RefusedException(Refusal.NOT_FOUND, "No webhook has this id");
    }
}
