package creditledger.notifications.webhook;

import static java.util.Objects.requireNonNull;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import java.net.URI;
import java.security.SecureRandom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The registered webhooks. */
@Component
final class Webhooks {
    static final String ID_PREFIX = "wh_";

    private static final int MOST = 100;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final JdbcClient sql;
    private final Feed feed;

    /** @param failingAccounts how many accounts wait for a delivery that has failed */
    record WebhookView(
            String id,
            String url,
            @Nullable List<String> types,
            Instant createdAt,
            String createdBy,
            long failingAccounts) {}

    record WebhookSecret(String id, String secret) {
        static WebhookSecret newFor(String id) {
            byte[] key = new byte[32];
            RANDOM.nextBytes(key);
            return new WebhookSecret(id, "whsec_" + Base64.getEncoder().encodeToString(key));
        }

        @Override
        public String toString() {
            return id;
        }
    }

    Webhooks(DataSource database, Feed feed) {
        this.sql = JdbcClient.create(database);
        this.feed = feed;
    }

    WebhookSecret create(String url, @Nullable List<String> types, String actor) {
        WebhookSecret made =
                WebhookSecret.newFor(ID_PREFIX + UUID.randomUUID().toString().replace("-", ""));
        FeedPosition end = feed.end();
        int rows = sql.sql("""
                        with made as (
                            insert into ledger.subscription (id, position, hash)
                            select ?, ?, ? where (select count(*) from ledger.webhook) < ? returning id)
                        insert into ledger.webhook (id, url, types, secret, created_by)
                        select id, ?, ?::text[], ?, ? from made""")
                .params(made.id(), end.position(), end.hash(), MOST, url)
                .param(types == null ? null : types.stream().distinct().toArray(String[]::new))
                .params(made.secret(), actor)
                .update();
        if (rows == 0) {
            throw RefusedException.invalid("url", "cannot be added: there may be at most " + MOST + " webhooks");
        }
        return made;
    }

    WebhookSecret rotate(String id, int graceSeconds) {
        WebhookSecret made = WebhookSecret.newFor(id);
        requireFound(sql.sql("""
                        update ledger.webhook
                        set old_secret = secret, old_secret_until = now() + make_interval(secs => ?), secret = ?
                        where id = ?""").params(graceSeconds, made.secret(), id).update());
        return made;
    }

    void delete(String id) {
        requireFound(sql.sql("delete from ledger.subscription where id = (select id from ledger.webhook where id = ?)")
                .param(id)
                .update());
    }

    void requireExists(String id) {
        requireFound(sql.sql("select count(*) from ledger.webhook where id = ?")
                .param(id)
                .query(Integer.class)
                .single());
    }

    List<WebhookView> list(String afterId, int limit) {
        return sql.sql("""
                        select id, url, types, created_at, created_by,
                            (select count(*) from ledger.webhook_backlog where webhook_id = id and attempts > 0) failing
                        from ledger.webhook where id > ? order by id limit ?""")
                .params(afterId, limit)
                .query((row, number) -> new WebhookView(
                        row.getString("id"),
                        row.getString("url"),
                        texts(row, "types"),
                        row.getTimestamp("created_at").toInstant(),
                        row.getString("created_by"),
                        row.getLong("failing")))
                .list();
    }

    Optional<Endpoint> endpoint(String id) {
        return sql.sql("""
                        select url, types,
                            array_remove(array[secret, case when old_secret_until > now() then old_secret end], null) secrets
                        from ledger.webhook where id = ?""")
                .param(id)
                .query((row, number) -> new Endpoint(
                        id,
                        URI.create(row.getString("url")),
                        Set.copyOf(Objects.<Collection<String>>requireNonNullElse(texts(row, "types"), Message.TYPES)),
                        requireNonNull(texts(row, "secrets"))))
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
