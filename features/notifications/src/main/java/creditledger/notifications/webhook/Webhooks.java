package creditledger.notifications.webhook;

import static java.util.Objects.requireNonNull;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import creditledger.notifications.feed.Subscriptions;
import creditledger.query.table.Rows;
import creditledger.store.Feed;
import creditledger.store.SecretCipher;
import java.net.URI;
import java.security.SecureRandom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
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

    /** Each secret in its grace period adds a signature to a header. */
    private static final int MOST_OLD_SECRETS = 10;

    private static final SecureRandom RANDOM = new SecureRandom();

    private final JdbcClient sql;
    private final TransactionTemplate transactions;
    private final Feed feed;
    private final Subscriptions subscriptions;
    private final SecretCipher cipher;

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

    /** @param secrets the current one, and those that are in their grace period */
    record Endpoint(String id, URI url, Set<String> types, List<String> secrets) {
        /** The value of the header {@code webhook-signature}. */
        String sign(String messageId, long timestamp, String body) {
            StringJoiner signatures = new StringJoiner(" ");
            try {
                for (String secret : secrets) {
                    signatures.add(new Webhook(secret).sign(messageId, timestamp, body));
                }
            } catch (EmptyWebhookSecretException | WebhookSigningException e) {
                throw new IllegalStateException("Could not sign for " + id, e);
            }
            return signatures.toString();
        }

        /** Without the secrets, and without the URL, which may hold one. */
        @Override
        public String toString() {
            return id;
        }
    }

    record WebhookSecret(String id, String secret) {
        @Override
        public String toString() {
            return id;
        }
    }

    Webhooks(DataSource database, Feed feed, Subscriptions subscriptions, SecretCipher cipher) {
        this.sql = JdbcClient.create(database);
        this.transactions = new TransactionTemplate(new DataSourceTransactionManager(database));
        this.feed = feed;
        this.subscriptions = subscriptions;
        this.cipher = cipher;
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
            return addSecret(id);
        });
    }

    /** Secrets that were replaced earlier keep their own grace periods. */
    WebhookSecret rotate(String id, int graceSeconds) {
        return transactions.execute(transaction -> {
            // The row's lock makes rotations take turns, so that only one secret is ever current.
            requireFound(sql.sql("update ledger.webhook set url = url where id = ?")
                    .param(id)
                    .update());
            sql.sql("""
                            update ledger.webhook_secret set expires_at = now() + make_interval(secs => ?)
                            where webhook_id = ? and expires_at is null""").params(graceSeconds, id).update();
            sql.sql("delete from ledger.webhook_secret where expires_at <= now() and webhook_id = ?")
                    .param(id)
                    .update();
            if (sql.sql("select id from ledger.webhook_secret where webhook_id = ?")
                            .param(id)
                            .query()
                            .singleColumn()
                            .size()
                    > MOST_OLD_SECRETS) {
                throw RefusedException.invalid(
                        "grace_seconds", "must be 0 while " + MOST_OLD_SECRETS + " earlier secrets still sign");
            }
            return addSecret(id);
        });
    }

    private WebhookSecret addSecret(String id) {
        byte[] key = new byte[32];
        RANDOM.nextBytes(key);
        String secret = "whsec_" + Base64.getEncoder().encodeToString(key);
        sql.sql("insert into ledger.webhook_secret (webhook_id, secret) values (?, ?)")
                .params(id, cipher.seal(secret))
                .update();
        return new WebhookSecret(id, secret);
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
        return sql.sql("""
                        select url, types, array(
                            select secret::text from ledger.webhook_secret s
                            where s.webhook_id = w.id and (expires_at is null or expires_at > now())
                            order by expires_at desc nulls first) secrets
                        from ledger.webhook w
                        where id = ? and paused_at is null and (throttled_until > now()) is not true""")
                .param(id)
                .query((row, number) -> new Endpoint(
                        id,
                        URI.create(row.getString("url")),
                        Set.copyOf(Objects.<Collection<String>>requireNonNullElse(texts(row, "types"), Message.TYPES)),
                        requireNonNull(texts(row, "secrets")).stream()
                                .map(cipher::open)
                                .toList()))
                .optional();
    }

    private static @Nullable List<String> texts(ResultSet row, String column) throws SQLException {
        var array = row.getArray(column);
        return array == null ? null : List.of((String[]) array.getArray());
    }

    private static void requireFound(int rows) {
        if (rows == 0) {
            throw new RefusedException(Refusal.NOT_FOUND, "No webhook has this id");
        }
    }
}
