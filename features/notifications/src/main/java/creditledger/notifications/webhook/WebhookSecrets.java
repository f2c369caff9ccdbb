package creditledger.notifications.webhook;

import creditledger.api.refusal.RefusedException;
import creditledger.store.SecretCipher;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The secrets that sign a webhook's messages. They are stored sealed. */
@Component
final class WebhookSecrets {
    /** Each secret in its grace period adds a signature to a header. */
    private static final int MOST_OLD_SECRETS = 10;

    private static final SecureRandom RANDOM = new SecureRandom();

    private final JdbcClient sql;
    private final SecretCipher cipher;

    record WebhookSecret(String id, String secret) {
        @Override
        public String toString() {
            return id;
        }
    }

    WebhookSecrets(DataSource database, SecretCipher cipher) {
        this.sql = JdbcClient.create(database);
        this.cipher = cipher;
    }

    WebhookSecret add(String webhook) {
        byte[] key = new byte[32];
        RANDOM.nextBytes(key);
        String secret = "whsec_" + Base64.getEncoder().encodeToString(key);
        sql.sql("insert into ledger.webhook_secret (webhook_id, secret) values (?, ?)")
                .params(webhook, cipher.seal(secret))
                .update();
        return new WebhookSecret(webhook, secret);
    }

    /** Starts the current secret's grace period. Secrets that were replaced earlier keep their own. */
    void retire(String webhook, int graceSeconds) {
        sql.sql("""
                        update ledger.webhook_secret set expires_at = now() + make_interval(secs => ?)
                        where webhook_id = ? and expires_at is null""").params(graceSeconds, webhook).update();
        sql.sql("delete from ledger.webhook_secret where expires_at <= now() and webhook_id = ?")
                .param(webhook)
                .update();
        long old = sql.sql("select count(*) from ledger.webhook_secret where webhook_id = ?")
                .param(webhook)
                .query(Long.class)
                .single();
        if (old > MOST_OLD_SECRETS) {
            throw RefusedException.invalid(
                    "grace_seconds", "must be 0 while " + MOST_OLD_SECRETS + " earlier secrets still sign");
        }
    }

    /** The current secret first, then those that are in their grace period. */
    List<String> signing(String webhook) {
        return sql.sql("""
                        select secret from ledger.webhook_secret
                        where webhook_id = ? and (expires_at is null or expires_at > now())
                        order by expires_at desc nulls first""")
                .param(webhook)
                .query((row, number) -> cipher.open(row.getString(1)))
                .list();
    }
}
