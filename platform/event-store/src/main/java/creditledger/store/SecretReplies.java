package creditledger.store;

import static java.util.Objects.requireNonNull;

import creditledger.api.access.Caller;
import creditledger.api.entry.ApiJson;
import creditledger.api.entry.Sha256;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.transaction.support.TransactionTemplate;

/** Makes a request that creates a secret safe to retry, by keeping its reply, sealed, under its idempotency key. */
public final class SecretReplies {

    private final JdbcClient sql;
    private final TransactionTemplate transaction;
    private final SecretCipher cipher;

    public record Reply<T>(T value, boolean replayed) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared as a whole.
    private record Stored(byte[] fingerprint, @Nullable String sealedReply) {}

    public SecretReplies(DataSource database, SecretCipher cipher) {
        this.sql = JdbcClient.create(database);
        this.transaction = new TransactionTemplate(new JdbcTransactionManager(database));
        this.cipher = cipher;
    }

    /**
     * Runs the action, unless this caller has used the key on this endpoint before. The action's writes to the same
     * database commit together with its reply, so an action that fails leaves the key unused.
     */
    public <T> Reply<T> once(
            @Nullable String key, Caller caller, String endpoint, Object request, Class<T> type, Supplier<T> action) {
        if (key == null) {
            return new Reply<>(action.get(), false);
        }
        byte[] keyDigest = digest(List.of(caller.name(), endpoint, key));
        byte[] fingerprint = digest(request);
        return requireNonNull(transaction.execute(status -> {
            Stored stored = claim(keyDigest, fingerprint);
            if (!Arrays.equals(stored.fingerprint(), fingerprint)) {
                throw new RefusedException(
                        Refusal.IDEMPOTENCY_KEY_REUSED, "The key was already used with another body");
            }
            if (stored.sealedReply() != null) {
                return new Reply<>(ApiJson.MAPPER.readValue(cipher.open(stored.sealedReply()), type), true);
            }
            T value = action.get();
            sql.sql("update ledger.secret_reply set sealed_reply = ? where key_digest = ?")
                    .params(cipher.seal(ApiJson.MAPPER.writeValueAsString(value)), keyDigest)
                    .update();
            return new Reply<>(value, false);
        }));
    }

    /** A retry writes the row too, so it waits for a first request in flight, and for a synchronous standby. */
    private Stored claim(byte[] keyDigest, byte[] fingerprint) {
        return sql.sql("""
                        insert into ledger.secret_reply (key_digest, fingerprint) values (?, ?)
                        on conflict (key_digest) do update set key_digest = excluded.key_digest
                        returning fingerprint, sealed_reply""")
                .params(keyDigest, fingerprint)
                .query((row, number) -> new Stored(row.getBytes(1), row.getString(2)))
                .single();
    }

    /** A reply is not kept for ever, because whoever has the idempotency key can read its secret again. */
    @Scheduled(initialDelay = 10, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void deleteOldReplies() {
        sql.sql("delete from ledger.secret_reply where created_at < now() - interval '24 hours'")
                .update();
    }

    private static byte[] digest(Object value) {
        return Sha256.of(ApiJson.MAPPER.writeValueAsBytes(value));
    }
}
